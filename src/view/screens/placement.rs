use battleship_engine::{BattleView, Placement, Touching};
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::screens::PlacementScreen;
use crate::keys::Command;
use crate::session::{GameView, SessionView};
use crate::theme::Role;
use crate::view::board::duel::Panel;
use crate::view::board::painter::Painter;
use crate::view::board::sea::{self, SeaLayout};
use crate::view::canvas::Canvas;
use crate::view::layout::scroll_to;
use crate::view::widgets::header;
use crate::wording::{self, battle};

const LIST_WIDTH: u16 = 32;
const LIST_HEIGHT: u16 = 15;
const MOST_SHIPS_LISTED: usize = 10;
const GAP: u16 = 3;

struct ListedShip {
    name: String,
    length: u8,
    is_placed: bool,
}

pub fn draw(
    screen: &PlacementScreen,
    view: &SessionView,
    canvas: &mut Canvas,
    area: Rect,
) -> Option<Rect> {
    Some(match &view.game {
        GameView::Duel(duel) => {
            draw_duel(screen, view, duel.layouts[view.viewer].as_ref()?, canvas, area)
        }
        GameView::Battle(battle) => draw_battle(screen, view, &battle.known.sea, canvas, area),
    })
}

fn draw_duel(
    screen: &PlacementScreen,
    view: &SessionView,
    layout: &battleship_engine::Layout,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let area = header::draw_for_game(canvas, area, view);
    let cells = layout.rules().size().area();
    let space = Rect { width: area.width - LIST_WIDTH - GAP, height: area.height - 3, ..area };
    let Rect { width, height, .. } = Panel::fit(cells, space).area;
    let [top, _, status, message] =
        area.layout(&Layout::vertical([height.max(LIST_HEIGHT), 1, 1, 1]).flex(Flex::Center));
    let [board, list] =
        top.layout(&Layout::horizontal([width, LIST_WIDTH]).flex(Flex::Center).spacing(GAP));
    let mut painter = Panel::fit(cells, board).open(
        canvas,
        view.seats.name(view.viewer),
        Some(screen.cursor.cell),
    );
    layout.placements().for_each(|ship| painter.paint_ship(ship, Role::Ship));
    if let Some(ghost) = screen.ghost(view) {
        painter.paint_ghost(ghost, layout.check(ghost).is_ok());
    }
    painter.finish(canvas);

    let ships = layout.rules().fleet().lengths().enumerate().map(|(index, length)| ListedShip {
        name: wording::name_ship(length).to_owned(),
        length,
        is_placed: index < layout.ships().len(),
    });
    let lines = list_ships(
        "Your fleet",
        &ships.collect::<Vec<_>>(),
        layout.rules().touching(),
        canvas,
        LIST_WIDTH,
    );
    canvas.write(list.centered_vertically(Constraint::Length(lines.len() as u16)), lines);
    let text_width = Constraint::Length((width + GAP + LIST_WIDTH).max(78));
    let locate = |ghost: Placement| {
        format!(
            "{} {}",
            ghost.head.name(),
            if ghost.heading.is_horizontal() { "horizontal" } else { "vertical" }
        )
    };
    canvas.write(
        status.centered_horizontally(text_width),
        Line::from_iter(describe_state(screen, view, canvas, locate)),
    );
    message.centered_horizontally(text_width)
}

fn draw_battle(
    screen: &PlacementScreen,
    view: &SessionView,
    sea: &BattleView,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let layout = SeaLayout::arrange(sea.bounds(), screen.cursor.focus, area);
    let mut painter = Painter::open(layout.grid, canvas, Some(screen.cursor.cell), |cell| {
        sea::find_deployment_ground(sea, cell)
    });
    sea.ships().into_iter().for_each(|ship| sea::paint_warship(&mut painter, ship, Role::Ship));
    if let Some(ghost) = screen.ghost(view) {
        painter.paint_ghost(
            ghost,
            sea.phrase_placement(ghost).is_some_and(|order| sea.check(order).is_ok()),
        );
    }
    painter.finish(canvas);

    let ships = sea.fleet(view.viewer).ships().map(|ship| ListedShip {
        name: battle::name_warship(ship),
        length: ship.class.length(),
        is_placed: sea.unplaced().all(|unplaced| unplaced != ship),
    });
    let title = format!("{}'s fleet", view.seats.name(view.viewer));
    let lines =
        list_ships(&title, &ships.collect::<Vec<_>>(), sea.touching(), canvas, layout.panel.width);
    let [top, _, list, _, status, message] =
        layout.panel.layout(&Layout::vertical([1, 1, lines.len() as u16, 1, 2, 3]));
    header::draw_for_game(canvas, top, view);
    canvas.write(list, lines);
    let locate = |ghost: Placement| {
        format!(
            "bow at {}, facing {}",
            battle::name_cell(ghost.head),
            battle::name_heading(ghost.heading)
        )
    };
    let [headline, _, detail] = describe_state(screen, view, canvas, locate);
    canvas.write(status, vec![headline.into(), detail.into()]);
    message
}

fn list_ships(
    title: &str,
    ships: &[ListedShip],
    touching: Touching,
    canvas: &Canvas,
    width: u16,
) -> Vec<Line<'static>> {
    let in_hand = ships.iter().position(|ship| !ship.is_placed);
    let rows = scroll_to(in_hand.unwrap_or(0), ships.len(), MOST_SHIPS_LISTED).map(|index| {
        let (pointer, state, role) = match ships[index].is_placed {
            true => (' ', Role::Ship, Role::Text),
            false if Some(index) == in_hand => ('▸', Role::Ghost, Role::Key),
            false => (' ', Role::Ghost, Role::Muted),
        };
        let picture = canvas.theme.glyph(state).to_string().repeat(ships[index].length.into());
        canvas.span(format!("{pointer} {picture:5}  {}", ships[index].name), role).into()
    });
    let heading = [canvas.span(title, Role::Title).into(), Line::default()];
    let rule = canvas.wrap(wording::rules::explain_touching(touching), Role::Muted, width);
    heading.into_iter().chain(rows).chain([Line::default()]).chain(rule).collect()
}

/// A headline, a separator and a detail.
fn describe_state(
    screen: &PlacementScreen,
    view: &SessionView,
    canvas: &Canvas,
    locate: impl Fn(Placement) -> String,
) -> [Span<'static>; 3] {
    let (headline, role, detail) = match screen.ghost(view) {
        None => (
            "The fleet is ready".to_owned(),
            Role::Good,
            format!("{} confirms it", canvas.name_key(Command::Act)),
        ),
        Some(_) if view.placing.is_some_and(|placing| !placing.has_room) => (
            wording::NO_ROOM.to_owned(),
            Role::Warning,
            format!("{} takes one back", canvas.name_key(Command::Undo)),
        ),
        Some(ghost) => {
            (format!("Place your {}", wording::name_ship(ghost.length)), Role::Title, locate(ghost))
        }
    };
    [canvas.span(headline, role), canvas.span(" · ", Role::Muted), canvas.span(detail, Role::Muted)]
}
