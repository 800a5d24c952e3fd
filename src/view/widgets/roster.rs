//! The list of ships, with what each can still do.

use battleship_engine::{BattleView, ShipId, Warship};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::Spot;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::{scroll_to, take_row};
use crate::wording::battle;

pub fn draw(sea: &BattleView, selected: Option<ShipId>, canvas: &mut Canvas, area: Rect) {
    let ships = sea.ships();
    canvas.write(
        take_row(area, 0),
        canvas.span(" Ship         Radar Cannon Engine Moves Shots", Role::Muted),
    );
    let position = ships.iter().position(|ship| Some(ship.id) == selected).unwrap_or(0);
    for (index, row) in
        scroll_to(position, ships.len(), usize::from(area.height) - 1).zip(area.rows().skip(1))
    {
        canvas.write(row, describe(ships[index], index == position, sea, canvas));
        canvas.add_spot(row, Spot::Row(index));
    }
}

fn describe(ship: Warship, is_selected: bool, sea: &BattleView, canvas: &Canvas) -> Line<'static> {
    let (pointer, role) = match (is_selected, ship.ship.is_sunk()) {
        (true, _) => ('▸', Role::Selected),
        (false, true) => (' ', Role::Muted),
        (false, false) => (' ', Role::Text),
    };
    let show = |is_intact, width: usize| match is_intact {
        true => canvas.span(format!("{:width$}", "ok"), role),
        false => canvas.span(
            format!("{:width$}", "lost"),
            if role == Role::Text { Role::Warning } else { role },
        ),
    };
    Line::from_iter([
        canvas.span(format!("{pointer}{:13}", battle::name_warship(ship.id)), role),
        show(ship.has_radar(), 6),
        show(ship.has_cannon(), 7),
        show(ship.has_engine(), 7),
        canvas.span(format!("{:^5} {:^5}", ship.moves_left, count_shots(ship, sea)), role),
    ])
}

/// The fleet's shots and the ship's own, whichever it has.
fn count_shots(ship: Warship, sea: &BattleView) -> String {
    sea.shared_shots().into_iter().chain(sea.own_shots(ship)).join("+")
}
