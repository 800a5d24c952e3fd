mod layout;

use battleship_engine::{Layout as FleetLayout, Placement, SeaView, Warship};
use battleship_game::session::{GameView, SessionView};
use battleship_game::wording::naming::Naming;
use battleship_game::wording::{self, ShipKind, purpose, rules};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use self::layout::{DuelPlaces, WIDEST_STACK};
use super::state::{PlacementScreen, Proposal};
use crate::app::Pointer;
use crate::app::arrangements::sea::{SeaLayout, Zoom};
use crate::app::board::{Board, Piece, ShipStyle, Terrain, sea};
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::text::{fold, keep_rows, pack_spans};
use crate::app::layout::{Shape, scroll_to};
use crate::app::theme::Role;
use crate::app::widgets::{header, roster};

const READY: &str = "The fleet is ready";

struct ListedShip {
    name: String,
    kind: ShipKind,
    place: Option<Placement>,
}

/// A fleet that is being placed, in either game.
struct Deployment<'view> {
    screen: &'view PlacementScreen,
    view: &'view SessionView,
    ships: Vec<ListedShip>,
    proposal: Proposal,
}

pub fn draw(screen: &PlacementScreen, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    let view = &screen.view;
    let deploy = |ships| Deployment { screen, view, ships, proposal: screen.propose() };
    Some(match &view.game {
        GameView::Duel(duel) => {
            let layout = duel.layouts[view.viewer].as_ref()?;
            draw_duel(&deploy(list_duel_ships(layout)), layout, canvas, area)
        }
        GameView::Battle(game) => {
            draw_battle(&deploy(list_warships(&game.known.sea)), &game.known.sea, canvas, area)
        }
    })
}

fn list_duel_ships(layout: &FleetLayout) -> Vec<ListedShip> {
    let mut places = layout.placements();
    let kinds = ShipKind::assign(layout.rules().fleet().lengths(), |&length| length);
    kinds
        .into_iter()
        .map(|(_, kind)| ListedShip { name: kind.to_string(), kind, place: places.next() })
        .collect()
}

fn list_warships(sea: &SeaView) -> Vec<ListedShip> {
    let placed = sea.ships();
    let ships = sea.fleet(sea.player()).ships().map(|id| ListedShip {
        name: Naming::Chart.name_ship(id),
        kind: ShipKind::from_length(id.class.length()),
        place: placed.iter().find(|ship| ship.id == id).map(|ship| ship.placement()),
    });
    ships.collect()
}

fn draw_duel(
    deployment: &Deployment,
    layout: &FleetLayout,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let view = deployment.view;
    let area = header::draw_for_game(canvas, area, view);
    let rule = (rules::explain_touching(layout.rules().touching()), Role::Muted);
    let introduction = purpose::introduce(view.purpose).map(|text| (text, Role::Text));
    let rows_for =
        |(text, role)| canvas.wrap(text, role, area.width.min(WIDEST_STACK)).len() as u16;
    let ships = deployment.ships.len() as u16;
    let places = match canvas.shape() {
        Shape::Wide => DuelPlaces::put_panel_beside(view.bounds(), ships, canvas, area),
        Shape::Narrow => {
            let note_rows = [rows_for(rule), introduction.map_or(1, rows_for)];
            DuelPlaces::stack(view.bounds(), ships, note_rows, canvas, area)
        }
    };

    let mut board = Board::new(places.grid, |_| Terrain::Water);
    for ship in &deployment.ships {
        board.pieces.extend(
            ship.place.and_then(|place| {
                Some(Piece::Ship(place, ship.kind, deployment.find_style(place)?))
            }),
        );
    }
    deployment.add_hand(&mut board, |from, to| {
        from.map_or(layout.check(to), |from| layout.check_instead(from, to)).is_ok()
    });
    board.draw(canvas);

    canvas.write(places.title, canvas.span(deployment.name_fleet(), Role::Title));
    deployment.draw_list(canvas, places.list);
    for (note, place) in [(Some(rule), places.rule), (introduction, places.message)] {
        let (text, role) = note.unwrap_or(("", Role::Text));
        canvas.write(place, canvas.wrap(text, role, place.width));
    }
    let locate = |ship: Placement| {
        format!(
            "{} {}",
            ship.head.name(),
            if ship.heading.is_horizontal() { "horizontal" } else { "vertical" }
        )
    };
    let (headline, detail) = deployment.describe(canvas, locate);
    let detail = canvas.span(format!(" · {detail}"), Role::Muted);
    let status = Line::from_iter([headline, detail]);
    canvas.announce(places.status, fold(status, places.status.width));
    places.message
}

/// The name of a ship that would have nowhere to go: the one in hand, or else one that is placed.
fn find_stranded(proposal: Proposal, sea: &SeaView) -> Option<String> {
    let in_hand = match proposal {
        Proposal::Place(place)
            if sea.phrase_placement(place).is_some_and(|order| sea.check(order).is_ok()) =>
        {
            Some((place, None))
        }
        Proposal::Move { from, to } if sea.can_deploy_instead(from, to) => Some((to, Some(from))),
        _ => None,
    };
    if in_hand.is_some_and(|(place, earlier)| !sea.can_get_under_way(place, earlier)) {
        return Some("It".to_owned());
    }
    let is_stranded =
        |ship: &Warship| !sea.can_get_under_way(ship.placement(), Some(ship.placement()));
    sea.ships().into_iter().find(is_stranded).map(|ship| Naming::Chart.name_ship(ship.id))
}

fn draw_battle(deployment: &Deployment, sea: &SeaView, canvas: &mut Canvas, area: Rect) -> Rect {
    let zoom = canvas.shape().pick(Zoom::Whole, Zoom::Usual);
    let layout =
        SeaLayout::arrange(sea.bounds(), deployment.screen.cursor.focus, zoom, canvas, area);
    let mut board = sea::build_zone(layout.grid, sea);
    board.pieces.extend(
        sea.ships().into_iter().filter_map(|ship| {
            Some(Piece::Warship(ship, deployment.find_style(ship.placement())?))
        }),
    );
    deployment.add_hand(&mut board, |from, to| match from {
        Some(from) => sea.can_deploy_instead(from, to),
        None => sea.phrase_placement(to).is_some_and(|order| sea.check(order).is_ok()),
    });
    board.draw(canvas);

    let locate = |ship: Placement| format!("bow at {}", Naming::Chart.name_cell(ship.head));
    let (headline, detail) = deployment.describe(canvas, locate);
    let hint =
        [fold(headline, layout.hint.width), canvas.wrap(&detail, Role::Muted, layout.hint.width)]
            .concat();
    let rule = match find_stranded(deployment.proposal, sea) {
        Some(name) => canvas.wrap(
            &format!("{name} could not sail from there."),
            Role::Warning,
            layout.report.width,
        ),
        None => {
            canvas.wrap(rules::explain_touching(sea.touching()), Role::Muted, layout.report.width)
        }
    };
    let layout = layout.make_room(hint.len(), rule.len());
    header::draw_title(canvas, layout.header, deployment.view);
    canvas.write(layout.status, canvas.span(deployment.name_fleet(), Role::Title));
    deployment.draw_list(canvas, layout.list);
    roster::draw_key(&layout, deployment.ships.len(), canvas);
    canvas.announce(layout.hint, hint);
    canvas.write(layout.report, rule);
    layout.report
}

impl Deployment<'_> {
    fn name_fleet(&self) -> String {
        format!("{}'s fleet", self.view.seats.name(self.view.viewer))
    }

    /// The position in the list of the ship that Enter is about.
    fn find_current(&self) -> Option<usize> {
        let place = match self.proposal {
            Proposal::PickUp(ship) | Proposal::Move { from: ship, .. } => Some(ship),
            Proposal::Place(_) | Proposal::Confirm => None,
        };
        self.ships.iter().position(|ship| ship.place == place)
    }

    /// `None` for a ship that has been picked up.
    fn find_style(&self, place: Placement) -> Option<ShipStyle> {
        match self.proposal {
            Proposal::Move { from, .. } if from == place => None,
            Proposal::PickUp(ship) if ship == place => Some(ShipStyle::Selected),
            _ => Some(ShipStyle::Own),
        }
    }

    /// `is_allowed` is given where a ship was picked up, if it was, and where it would go.
    fn add_hand(
        &self,
        board: &mut Board,
        is_allowed: impl Fn(Option<Placement>, Placement) -> bool,
    ) {
        let ghost = match self.proposal {
            Proposal::Place(ship) => Some((ship, is_allowed(None, ship))),
            Proposal::Move { from, to } => Some((to, is_allowed(Some(from), to))),
            Proposal::PickUp(_) | Proposal::Confirm => None,
        };
        if let Some(((ship, fits), index)) =
            ghost.filter(|&(_, fits)| fits || !self.screen.is_resting()).zip(self.find_current())
        {
            board.add(Piece::Ship(ship, self.ships[index].kind, ShipStyle::for_ghost(fits)));
        }
        board.cursor = Some(self.screen.cursor.cell);
        board.add(Piece::Grip(self.screen.cursor.cell));
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let spell_row = |pointer, hull: &str, name: &str| match area.width {
            23.. => format!("{pointer} {hull:5}  {name}"),
            _ => format!("{pointer}{name}"),
        };
        let mut rows = self.list_ships(spell_row, canvas);
        if canvas.shape() == Shape::Narrow && rows.len() > area.height.into() {
            return self.draw_strip(canvas, area);
        }
        let shown = scroll_to(self.find_current().unwrap_or(0), rows.len(), area.height.into());
        canvas.write(area, Text::from_iter(rows.drain(shown)));
    }

    /// The ships side by side, with their names if there is room.
    fn draw_strip(&self, canvas: &mut Canvas, area: Rect) {
        let named =
            self.list_ships(|pointer, hull, name| format!("{pointer}{hull} {name}"), canvas);
        let bare = self.list_ships(|pointer, hull, _| format!("{pointer}{hull}"), canvas);
        let named = pack_spans(named, area.width, " ");
        let fits = named.len() <= area.height.into();
        let lines = if fits { named } else { pack_spans(bare, area.width, "") };
        canvas.write(area, keep_rows(lines, area.height, area.width));
    }

    /// `spell` is given each ship's pointer, hull and name.
    fn list_ships(
        &self,
        spell: impl Fn(char, &str, &str) -> String,
        canvas: &Canvas,
    ) -> Vec<Span<'static>> {
        let current = self.find_current();
        let describe = |(index, ship): (usize, &ListedShip)| {
            let (pointer, role) = match ship.place {
                _ if Some(index) == current => ('▸', Role::Key),
                Some(_) => (' ', Role::Text),
                None => (' ', Role::Muted),
            };
            let glyph =
                canvas.theme.glyph(if ship.place.is_some() { Role::Ship } else { Role::Ghost });
            let hull = std::iter::repeat_n(glyph, ship.kind.length().into()).join("");
            canvas.span(spell(pointer, &hull, &ship.name), role)
        };
        self.ships.iter().enumerate().map(describe).collect()
    }

    /// A headline and a detail.
    fn describe(
        &self,
        canvas: &Canvas,
        locate: impl Fn(Placement) -> String,
    ) -> (Span<'static>, String) {
        let key = canvas.name_control(Command::Act);
        let kind =
            self.find_current().map(|index| self.ships[index].kind.to_string()).unwrap_or_default();
        let is_by_touch = canvas.pointer == Pointer::Finger;
        let (headline, role, detail) = match self.proposal {
            Proposal::Confirm if is_by_touch => {
                (READY.to_owned(), Role::Good, "Tap a ship to turn it, or drag it".to_owned())
            }
            Proposal::Confirm => {
                (READY.to_owned(), Role::Good, format!("{key} confirms it, or move onto a ship"))
            }
            Proposal::PickUp(_) => {
                (format!("Your {kind}"), Role::Title, format!("{key} picks it up"))
            }
            Proposal::Move { to, .. } => (format!("Move your {kind}"), Role::Title, locate(to)),
            Proposal::Place(_)
                if self.view.placing.as_ref().is_some_and(|placing| !placing.has_room) =>
            {
                (
                    wording::NO_ROOM.to_owned(),
                    Role::Warning,
                    format!("{} takes one back", canvas.name_control(Command::Undo)),
                )
            }
            Proposal::Place(_) if is_by_touch => (
                format!("Place your {kind}"),
                Role::Title,
                "Tap water to place, a ship to turn".to_owned(),
            ),
            Proposal::Place(ship) if self.screen.find_pointed_ship().is_some() => {
                (format!("Place your {kind}"), Role::Title, locate(ship) + "; move to clear water")
            }
            Proposal::Place(ship) => (format!("Place your {kind}"), Role::Title, locate(ship)),
        };
        (canvas.span(headline, role), detail)
    }
}
