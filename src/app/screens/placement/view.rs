use battleship_engine::{Layout as FleetLayout, Placement, SeaView, Touching};
use battleship_game::session::{GameView, SessionView};
use battleship_game::wording::{self, ShipKind, battle, purpose, rules};
use itertools::Itertools;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::state::{PlacementScreen, Proposal};
use crate::app::arrangements::sea::SeaLayout;
use crate::app::board::grid::Grid;
use crate::app::board::{Board, Piece, ShipStyle, Terrain, sea};
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{scroll_to, stack, take_row};
use crate::app::theme::Role;
use crate::app::widgets::{header, roster};

const PANEL: Size = Size::new(32, 21);
const GAP: u16 = 3;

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
        name: battle::name_warship(id),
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
    let grid = Grid::fit(
        view.bounds(),
        Size::new(area.width - PANEL.width - GAP, area.height - 1),
        canvas,
    );
    let [top, status] = stack(area, [grid.size().height.max(PANEL.height), 1]);
    let [water, panel] = top.layout(
        &Layout::horizontal([grid.size().width, PANEL.width]).flex(Flex::Center).spacing(GAP),
    );

    let mut board = Board::new(grid.centre_in(water), |_| Terrain::Water);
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

    let heights = [2, deployment.ships.len() as u16 + 1, 3, 5];
    let [title, list, rule, message] = stack(panel, heights);
    canvas.write(title, canvas.span(deployment.name_fleet(), Role::Title));
    deployment.draw_list(canvas, list);
    explain_rule(layout.rules().touching(), canvas, rule);
    if let Some(introduction) = purpose::introduce(view.purpose) {
        canvas.write(message, canvas.wrap(introduction, Role::Text, message.width));
    }
    let locate = |ship: Placement| {
        format!(
            "{} {}",
            ship.head.name(),
            if ship.heading.is_horizontal() { "horizontal" } else { "vertical" }
        )
    };
    let [headline, detail] = deployment.describe(canvas, locate);
    let status = Rect { x: water.x, ..status }.intersection(area);
    canvas.write(status, Line::from_iter([headline, canvas.span(" · ", Role::Muted), detail]));
    message
}

fn draw_battle(deployment: &Deployment, sea: &SeaView, canvas: &mut Canvas, area: Rect) -> Rect {
    let layout = SeaLayout::arrange(sea.bounds(), deployment.screen.cursor.focus, canvas, area);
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

    header::draw_title(canvas, layout.header, deployment.view);
    canvas.write(layout.status, canvas.span(deployment.name_fleet(), Role::Title));
    deployment.draw_list(canvas, layout.list);
    roster::draw_key(layout.grid.orientation, deployment.ships.len(), canvas, layout.list);
    let locate = |ship: Placement| {
        format!(
            "bow at {}, facing {}",
            battle::name_cell(ship.head),
            battle::name_heading(ship.heading)
        )
    };
    let [headline, detail] = deployment.describe(canvas, locate);
    let detail = canvas.wrap(&detail.content, Role::Muted, layout.hint.width);
    canvas.write(layout.hint, [vec![headline.into()], detail].concat());
    explain_rule(sea.touching(), canvas, layout.report);
    layout.report
}

fn explain_rule(touching: Touching, canvas: &mut Canvas, area: Rect) {
    canvas.write(area, canvas.wrap(rules::explain_touching(touching), Role::Muted, area.width));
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
        let current = self.find_current();
        for (row, index) in
            scroll_to(current.unwrap_or(0), self.ships.len(), area.height.into()).enumerate()
        {
            let ship = &self.ships[index];
            let (pointer, role) = match ship.place {
                _ if Some(index) == current => ('▸', Role::Key),
                Some(_) => (' ', Role::Text),
                None => (' ', Role::Muted),
            };
            let glyph =
                canvas.theme.glyph(if ship.place.is_some() { Role::Ship } else { Role::Ghost });
            let hull = std::iter::repeat_n(glyph, ship.kind.length().into()).join("");
            let text = if area.width > 22 {
                format!("{pointer} {hull:5}  {}", ship.name)
            } else {
                format!("{pointer}{}", ship.name)
            };
            canvas.write(take_row(area, row), canvas.span(text, role));
        }
    }

    /// A headline and a detail.
    fn describe(
        &self,
        canvas: &Canvas,
        locate: impl Fn(Placement) -> String,
    ) -> [Span<'static>; 2] {
        let key = canvas.name_key(Command::Act);
        let kind =
            self.find_current().map(|index| self.ships[index].kind.to_string()).unwrap_or_default();
        let (headline, role, detail) = match self.proposal {
            Proposal::Confirm => (
                "The fleet is ready".to_owned(),
                Role::Good,
                format!("{key} confirms it, or move onto a ship"),
            ),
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
                    format!("{} takes one back", canvas.name_key(Command::Undo)),
                )
            }
            Proposal::Place(ship) if self.screen.find_pointed_ship().is_some() => {
                (format!("Place your {kind}"), Role::Title, locate(ship) + "; move to clear water")
            }
            Proposal::Place(ship) => (format!("Place your {kind}"), Role::Title, locate(ship)),
        };
        [canvas.span(headline, role), canvas.span(detail, Role::Muted)]
    }
}
