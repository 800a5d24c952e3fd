//! The list of ships, with what each can still do.

use battleship_engine::{BattleView, ShipId, Warship};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::legend::{Legend, Subject};
use crate::app::{Orientation, Spot};
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::{scroll_to, take_row};
use crate::wording::battle;

/// The widths from which the list has a column for each part, and for moves and shots.
const WITH_PARTS: u16 = 45;
const WITH_COUNTS: u16 = 25;

pub fn draw(sea: &BattleView, selected: Option<ShipId>, canvas: &mut Canvas, area: Rect) {
    let ships = sea.ships();
    let parts = if area.width >= WITH_PARTS { "Radar Cannon Engine " } else { "" };
    let counts = if area.width >= WITH_COUNTS { "Moves Shots" } else { "" };
    canvas.write(
        take_row(area, 0),
        canvas.span(format!(" Ship         {parts}{counts}"), Role::Muted),
    );
    let position = ships.iter().position(|ship| Some(ship.id) == selected).unwrap_or(0);
    for (index, row) in
        scroll_to(position, ships.len(), usize::from(area.height) - 1).zip(area.rows().skip(1))
    {
        canvas.write(row, describe(ships[index], index == position, sea, canvas, area.width));
        canvas.add_spot(row, Spot::Row(index));
    }
}

/// Beneath a list of so many rows, as far as there is room: where north is, and what the parts are.
pub fn draw_key(orientation: Orientation, rows: usize, canvas: &mut Canvas, area: Rect) {
    let north = if orientation == Orientation::Upright { " ↑ north" } else { " ← north" };
    canvas.write(take_row(area, rows + 1), canvas.span(north, Role::Muted));
    let (legend, first) = (Legend::new(Subject::Parts, 0, canvas), take_row(area, rows + 3));
    let place = Rect { x: first.x + 1, height: legend.height(), ..first };
    if !first.is_empty() && place.bottom() <= area.bottom() {
        legend.draw(canvas, place);
    }
}

/// What a list of this width leaves unsaid of a ship.
pub fn detail(ship: Warship, sea: &BattleView, width: u16) -> String {
    let counts = format!("moves {}, shots {}", ship.moves_left, count_shots(ship, sea));
    let losses = list_parts(ship)
        .into_iter()
        .filter(|&(_, is_intact)| !is_intact)
        .map(|(part, _)| format!("no {part}"));
    let facts = itertools::chain(
        (width < WITH_COUNTS).then_some(counts),
        losses.filter(|_| width < WITH_PARTS),
    )
    .join(", ");
    if facts.is_empty() { facts } else { format!("{}: {facts}", battle::name_warship(ship.id)) }
}

fn describe(
    ship: Warship,
    is_selected: bool,
    sea: &BattleView,
    canvas: &Canvas,
    width: u16,
) -> Line<'static> {
    let is_maimed = width < WITH_PARTS && list_parts(ship).iter().any(|&(_, is_intact)| !is_intact);
    let (pointer, role) = match (is_selected, ship.ship.is_sunk()) {
        (true, _) => ('▸', Role::Selected),
        (false, true) => (canvas.theme.glyph(Role::Hit), Role::Muted),
        (false, false) if is_maimed => ('!', Role::Warning),
        (false, false) => (' ', Role::Text),
    };
    let show = |(part, is_intact): (&str, bool)| {
        let role = if role == Role::Text && !is_intact { Role::Warning } else { role };
        canvas.span(format!("{:1$} ", if is_intact { "ok" } else { "lost" }, part.len()), role)
    };
    let name = canvas.span(format!("{pointer}{:13}", battle::name_warship(ship.id)), role);
    let parts = list_parts(ship).into_iter().filter(|_| width >= WITH_PARTS).map(show);
    let counts = (width >= WITH_COUNTS).then(|| {
        canvas.span(format!("{:^5} {:^5}", ship.moves_left, count_shots(ship, sea)), role)
    });
    Line::from_iter(itertools::chain!([name], parts, counts))
}

/// Each working part, and whether it is intact.
fn list_parts(ship: Warship) -> [(&'static str, bool); 3] {
    [("radar", ship.has_radar()), ("cannon", ship.has_cannon()), ("engine", ship.has_engine())]
}

/// The fleet's shots and the ship's own, whichever it has.
fn count_shots(ship: Warship, sea: &BattleView) -> String {
    sea.shared_shots().into_iter().chain(sea.own_shots(ship)).join("+")
}
