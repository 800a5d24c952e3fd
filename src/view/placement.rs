use battleship_engine::{Layout, Placement};
use ratatui::layout::{Constraint, Flex, Layout as Split, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::duel::{self, Panel};
use super::painter::Painter;
use crate::app::Command;
use crate::app::screen::Placer;
use crate::theme::Role;
use crate::wording;

const LIST_WIDTH: u16 = 32;
const LIST_HEIGHT: u16 = 15;
const GAP: u16 = 3;

pub fn draw(screen: &Placer, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = duel::draw_header(canvas, area, screen.game().view());
    let Some(layout) = screen.game().layout_in_hand() else { return area };
    let cells = layout.rules().size().area();
    let space = Rect { width: area.width - LIST_WIDTH - GAP, height: area.height - 3, ..area };
    let Rect { width, height, .. } = Panel::fit(cells, space).area;
    let [top, _, status, message] =
        area.layout(&Split::vertical([height.max(LIST_HEIGHT), 1, 1, 1]).flex(Flex::Center));
    let [board, list] =
        top.layout(&Split::horizontal([width, LIST_WIDTH]).flex(Flex::Center).spacing(GAP));
    let mut painter = Panel::fit(cells, board).open(
        canvas,
        canvas.context.names.of(screen.player),
        Some(screen.cursor),
    );
    layout.placements().for_each(|ship| painter.paint_ship(ship, Role::Ship));
    if let Some(ghost) = screen.ghost() {
        paint_ghost(&mut painter, ghost, layout.check(ghost).is_ok());
    }
    painter.finish(canvas);
    let lines = list_ships(layout, canvas);
    canvas.write(list.centered_vertically(Constraint::Length(lines.len() as u16)), lines);
    let text_width = Constraint::Length((width + GAP + LIST_WIDTH).max(78));
    canvas.write(status.centered_horizontally(text_width), describe_state(screen, canvas));
    message.centered_horizontally(text_width)
}

fn paint_ghost(painter: &mut Painter, ghost: Placement, is_allowed: bool) {
    painter.paint_ship(ghost, if is_allowed { Role::Ghost } else { Role::Blocked });
    painter.bracket(ghost.head, ['[', ']'], Role::Cursor);
}

fn list_ships(layout: &Layout, canvas: &Canvas) -> Vec<Line<'static>> {
    let rules = layout.rules();
    let ships = rules.fleet().lengths().enumerate().map(|(index, length)| {
        let (pointer, state, role) = match index.cmp(&layout.ships().len()) {
            std::cmp::Ordering::Less => (' ', Role::Ship, Role::Text),
            std::cmp::Ordering::Equal => ('▸', Role::Ghost, Role::Key),
            std::cmp::Ordering::Greater => (' ', Role::Ghost, Role::Muted),
        };
        let picture = canvas.theme.glyph(state).to_string().repeat(length.into());
        canvas.span(format!("{pointer} {picture:5}  {}", wording::name_ship(length)), role).into()
    });
    let heading = [canvas.span("Your fleet", Role::Title).into(), Line::default()];
    let rule =
        canvas.wrap(wording::rules::explain_touching(rules.touching()), Role::Muted, LIST_WIDTH);
    heading.into_iter().chain(ships).chain([Line::default()]).chain(rule).collect()
}

fn describe_state(screen: &Placer, canvas: &Canvas) -> Line<'static> {
    let (headline, role, detail) = match screen.ghost() {
        None => (
            "The fleet is ready".to_owned(),
            Role::Good,
            format!(" · {} confirms it", canvas.name_key(Command::Act)),
        ),
        Some(_) if !screen.has_room => (
            wording::NO_ROOM.to_owned(),
            Role::Warning,
            format!(" Press {} to take one back.", canvas.name_key(Command::Undo)),
        ),
        Some(ghost) => {
            let direction = if ghost.heading.is_horizontal() { "horizontal" } else { "vertical" };
            let headline = format!("Place your {}", wording::name_ship(ghost.length));
            (headline, Role::Title, format!(" · {} {direction}", ghost.head.name()))
        }
    };
    Line::from_iter([canvas.span(headline, role), canvas.span(detail, Role::Muted)])
}
