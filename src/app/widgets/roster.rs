//! The list of ships: what each of the player's can still do, and what is known of the enemy's.

use battleship_engine::{EnemyShip, Logbook, Part, SeaView, ShipClass, Warship};
use battleship_game::text::count;
use battleship_game::wording::naming::{Naming, tag_ship};
use battleship_game::wording::{Gear, ShipKind, battle};
use battleship_script::spell_class;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::legend::{Legend, Subject};
use crate::app::Spot;
use crate::app::arrangements::sea::SeaLayout;
use crate::app::board::symbols::find_symbol;
use crate::app::canvas::Canvas;
use crate::app::layout::text::{abridge, keep_rows};
use crate::app::layout::{Shape, pack, scroll_to, split_left, split_top, take_row};
use crate::app::theme::Role;

/// The widths from which the list has full names, and headings for its counts.
const WITH_NAMES: u16 = 20;
const WITH_COUNTS: u16 = 29;
/// A pointer, a name and five parts.
const ENEMY_ROW: u16 = 16;

/// On a narrow screen, a list that has too few rows for each ship to have one becomes a strip.
pub fn draw(
    sea: &SeaView,
    logbook: &Logbook,
    selected: Option<Warship>,
    layout: &SeaLayout,
    canvas: &mut Canvas,
) {
    let area = layout.list;
    let ships = sea.ships();
    let position = ships.iter().position(|&ship| Some(ship) == selected).unwrap_or(0);
    let fewest_rows = 1 + ships.len() + list_enemies(logbook, 0, canvas, area.width).len();
    let spare_rows = usize::from(area.height).checked_sub(fewest_rows);
    let rows = match (canvas.shape(), spare_rows) {
        (Shape::Narrow, None) => draw_strip(sea, logbook, position, canvas, area),
        (shape, _) => {
            let row_height =
                if shape == Shape::Narrow && spare_rows >= Some(ships.len()) { 2 } else { 1 };
            draw_list(sea, logbook, position, row_height, canvas, area)
        }
    };
    if let Some(ship) = selected {
        draw_detail(ship, sea, canvas, layout.detail);
    }
    draw_key(layout, rows, canvas);
}

/// Returns how many rows it took.
fn draw_list(
    sea: &SeaView,
    logbook: &Logbook,
    position: usize,
    row_height: usize,
    canvas: &mut Canvas,
    area: Rect,
) -> usize {
    let ships = sea.ships();
    let rows = usize::from(area.height);
    let spare_rows = rows.saturating_sub(row_height * ships.len() + 1);
    let mut enemies = list_enemies(logbook, spare_rows, canvas, area.width);
    enemies.truncate(canvas.shape().pick(rows / 2, spare_rows));
    let heading = match area.width {
        WITH_COUNTS.. => " Ship      Parts Moves Shots",
        WITH_NAMES.. => " Ship    Moves/shots",
        _ => " Moves/shots",
    };
    canvas.write(area, canvas.span(heading, Role::Muted));
    let shown = scroll_to(position, ships.len(), rows.saturating_sub(1 + enemies.len()));
    let own_rows = 1 + row_height * shown.len();
    for (index, row) in shown.zip(area.rows().skip(1).step_by(row_height)) {
        canvas.write(row, describe(ships[index], index == position, sea, canvas, area.width));
        canvas.add_spot(Rect { height: row_height as u16, ..row }, Spot::Row(index));
    }
    let used = own_rows + enemies.len();
    for (line, row) in enemies.into_iter().zip(area.rows().skip(own_rows)) {
        canvas.write(row, line);
    }
    used
}

/// The ships side by side, each a letter and its parts. Returns how many rows it took.
fn draw_strip(
    sea: &SeaView,
    logbook: &Logbook,
    position: usize,
    canvas: &mut Canvas,
    area: Rect,
) -> usize {
    let abbreviate = |(index, ship): (usize, Warship)| {
        let Span { content, style } = describe(ship, index == position, sea, canvas, 0);
        (index, Span::styled(content + " ", style))
    };
    let ships = sea.ships().into_iter().enumerate().map(abbreviate).collect();
    let mut rows = pack(ships, area.width, 0, |(_, span)| span.width());
    let enemies = list_enemies(logbook, 0, canvas, area.width);
    let row_height = if 2 * rows.len() + enemies.len() <= area.height.into() { 2 } else { 1 };
    let focus = rows.iter().position(|row| row.iter().any(|&(index, _)| index == position));
    let mut rest = area;
    for ships in rows.drain(scroll_to(focus.unwrap_or(0), rows.len(), area.height.into())) {
        let [mut row, below] = split_top(rest, row_height);
        for (index, span) in ships {
            let [place, beyond] = split_left(row, span.width() as u16, 0);
            canvas.write(place, span);
            canvas.add_spot(place, Spot::Row(index));
            row = beyond;
        }
        rest = below;
    }
    let used = usize::from(area.height - rest.height) + enemies.len();
    canvas.write(rest, keep_rows(enemies, rest.height, rest.width));
    used
}

/// What the parts are, if there is room beneath a list of so many rows.
pub fn draw_key(layout: &SeaLayout, rows: usize, canvas: &mut Canvas) {
    let area = layout.list;
    let first = take_row(area, rows + 1);
    let (legend, first) = match canvas.shape() {
        Shape::Wide => (Legend::new(Subject::Parts, 0, canvas), split_left(first, 1, 0)[1]),
        Shape::Narrow => (Legend::new(Subject::Parts, area.width, canvas), first),
    };
    let place = Rect { height: legend.height(), ..first };
    if !first.is_empty() && place.bottom() <= area.bottom() {
        legend.draw(canvas, place);
    }
}

/// The selected ship in words.
fn draw_detail(ship: Warship, sea: &SeaView, canvas: &mut Canvas, area: Rect) {
    let ammunition = if ship.is_scout { "planes" } else { "shots" };
    let counts = format!("moves {}, {ammunition} {}", ship.moves_left, count_shots(ship, sea));
    let losses = list_parts(ship)
        .into_iter()
        .filter(|&(_, is_intact)| !is_intact)
        .map(|(part, _)| format!("no {part}"));
    let facts = itertools::chain([counts], losses).join(", ");
    let text = format!(
        "{}, {}: {facts}",
        Naming::Chart.name_ship(ship.id),
        battle::name_class(ship.id.class)
    );
    canvas.write(area, canvas.span(abridge(&text, area.width), Role::Muted));
}

fn describe(
    ship: Warship,
    is_selected: bool,
    sea: &SeaView,
    canvas: &Canvas,
    width: u16,
) -> Span<'static> {
    let (pointer, role) = mark_state(ship, is_selected, canvas);
    let name = Naming::Chart.name_ship(ship.id);
    let parts = spell_parts(ship.parts().map(|(_, part)| part), ship.id.class, canvas);
    let [moves, shots] = [ship.moves_left.to_string(), count_shots(ship, sea)];
    let text = match width {
        WITH_COUNTS.. => format!("{name:10}{parts:6}{moves:^5} {shots:^5}"),
        WITH_NAMES.. if shots.len() < 2 => format!("{name:10}{parts:6}{moves}/{shots}"),
        _ => format!("{} {parts:5} {moves}/{shots}", tag_ship(ship.id)),
    };
    canvas.span(format!("{pointer}{text}"), role)
}

fn mark_state(ship: Warship, is_selected: bool, canvas: &Canvas) -> (char, Role) {
    let is_maimed = list_parts(ship).iter().any(|&(_, is_intact)| !is_intact);
    match (is_selected, ship.ship.is_sunk()) {
        (true, _) => ('▸', Role::Selected),
        (false, true) => (canvas.theme.glyph(Role::Hit), Role::Muted),
        (false, false) if is_maimed => ('!', Role::Warning),
        (false, false) => (' ', Role::Text),
    }
}

/// A row for each ship if there are enough, and else only their parts, side by side.
fn list_enemies(logbook: &Logbook, rows: usize, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let heading = match logbook.count_unassigned_hits() {
        0 => " Enemy".to_owned(),
        hits => format!(" Enemy +{}", count(hits, "hit")),
    };
    let heading = canvas.span(heading, Role::Muted);
    let ships = logbook.enemy_ships();
    let show = |name: String, ship: &EnemyShip| {
        let role = match ship.parts().contains(&Part::Destroyed) {
            _ if ship.is_sunk() => Role::Muted,
            true => Role::Good,
            false => Role::Text,
        };
        canvas.span(format!(" {name}{}", spell_parts(ship.parts(), ship.class(), canvas)), role)
    };
    if ships.len() >= rows {
        let items = [heading].into_iter().chain(ships.iter().map(|ship| show(String::new(), ship)));
        return pack(items.collect(), width, 0, Span::width).into_iter().map(Line::from).collect();
    }
    let name = |class: ShipClass| match width {
        WITH_COUNTS.. => format!("{:11}", ShipKind::from_length(class.length())),
        ENEMY_ROW.. => format!(
            "{:1$}",
            ShipKind::from_length(class.length()),
            15 - usize::from(class.length())
        ),
        _ => format!("{} ", spell_class(class)),
    };
    let gap = (rows > ships.len() + 1).then(Line::default);
    let list = ships.iter().map(|ship| show(name(ship.class()), ship).into());
    itertools::chain!(gap, [heading.into()], list).collect()
}

/// A glyph for each part, from head to tail.
pub fn spell_parts(parts: impl Iterator<Item = Part>, class: ShipClass, canvas: &Canvas) -> String {
    parts.map(|part| canvas.theme.glyph(find_symbol(Gear::new(part, Some(class))))).collect()
}

/// Each working part, and whether it is intact.
fn list_parts(ship: Warship) -> [(&'static str, bool); 3] {
    [("radar", ship.has_radar()), ("cannon", ship.has_cannon()), ("engine", ship.has_engine())]
}

/// The fleet's shots and the ship's own, whichever it has.
fn count_shots(ship: Warship, sea: &SeaView) -> String {
    sea.shared_shots().into_iter().chain(sea.own_shots(ship)).join("+")
}
