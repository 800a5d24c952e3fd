use battleship_engine::{Placement, Touching};
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, scroll_to};
use super::chrome;
use super::duel::{self, Panel};
use super::sea::{self, Chartroom};
use crate::app::Command;
use crate::app::screen::Placer;
use crate::game::{BattleGame, DuelGame, Game};
use crate::theme::Role;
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

pub fn draw(screen: &Placer, canvas: &mut Canvas, area: Rect) -> Rect {
    match screen.game() {
        Game::Duel(game) => draw_duel(screen, game, canvas, area),
        Game::Battle(game) => draw_battle(screen, game, canvas, area),
    }
}

fn draw_duel(screen: &Placer, game: &DuelGame, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = duel::draw_header(canvas, area, game.view());
    let Some(layout) = game.layout_in_hand() else { return area };
    let cells = layout.rules().size().area();
    let space = Rect { width: area.width - LIST_WIDTH - GAP, height: area.height - 3, ..area };
    let Rect { width, height, .. } = Panel::fit(cells, space).area;
    let [top, _, status, message] =
        area.layout(&Layout::vertical([height.max(LIST_HEIGHT), 1, 1, 1]).flex(Flex::Center));
    let [board, list] =
        top.layout(&Layout::horizontal([width, LIST_WIDTH]).flex(Flex::Center).spacing(GAP));
    let mut painter = Panel::fit(cells, board).open(
        canvas,
        canvas.context.names.of(screen.player),
        Some(screen.cursor.cell),
    );
    layout.placements().for_each(|ship| painter.paint_ship(ship, Role::Ship));
    if let Some(ghost) = screen.ghost() {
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
        Line::from_iter(describe_state(screen, canvas, locate)),
    );
    message.centered_horizontally(text_width)
}

fn draw_battle(screen: &Placer, game: &BattleGame, canvas: &mut Canvas, area: Rect) -> Rect {
    let sea = game.view().sea;
    let room = Chartroom::arrange(sea.bounds(), screen.cursor.focus, area);
    let mut painter =
        room.open(canvas, Some(screen.cursor), |cell| sea::find_deployment_ground(&sea, cell));
    sea.ships().into_iter().for_each(|ship| sea::paint_warship(&mut painter, ship, Role::Ship));
    if let Some(ghost) = screen.ghost() {
        painter.paint_ghost(
            ghost,
            game.phrase_placement(ghost).is_some_and(|order| sea.check(order).is_ok()),
        );
    }
    painter.finish(canvas);

    let ships = sea.fleet(screen.player).ships().map(|ship| ListedShip {
        name: battle::name_warship(ship),
        length: ship.class.length(),
        is_placed: sea.unplaced().all(|unplaced| unplaced != ship),
    });
    let title = format!("{}'s fleet", canvas.context.names.of(screen.player));
    let lines =
        list_ships(&title, &ships.collect::<Vec<_>>(), Touching::None, canvas, room.panel.width);
    let [header, _, list, _, status, message] =
        room.panel.layout(&Layout::vertical([1, 1, lines.len() as u16, 1, 2, 3]));
    chrome::draw_header(canvas, header, &battle::entitle(game.scenario()), None);
    canvas.write(list, lines);
    let locate = |ghost: Placement| {
        format!(
            "bow at {}, facing {}",
            battle::name_cell(ghost.head),
            battle::name_heading(ghost.heading)
        )
    };
    let [headline, _, detail] = describe_state(screen, canvas, locate);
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
    screen: &Placer,
    canvas: &Canvas,
    locate: impl Fn(Placement) -> String,
) -> [ratatui::text::Span<'static>; 3] {
    let (headline, role, detail) = match screen.ghost() {
        None => (
            "The fleet is ready".to_owned(),
            Role::Good,
            format!("{} confirms it", canvas.name_key(Command::Act)),
        ),
        Some(_) if !screen.has_room => (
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
