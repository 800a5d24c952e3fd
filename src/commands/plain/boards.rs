//! Boards as lines of letters.

use battleship_engine::{BoardSize, Cell, Layout, Player};
use itertools::Itertools;

use crate::session::{DuelBoards, Seats};
use crate::wording::spell_mark;

const GAP: usize = 3;

pub fn format_layout(layout: &Layout) -> String {
    let ships = layout.cells();
    format_grid(layout.rules().size(), |cell| if ships.contains(cell) { 'X' } else { '0' })
        .join("\n")
}

pub fn format_charts(duel: &DuelBoards, seats: &Seats) -> String {
    let [left, right] = Player::BOTH.map(|owner| {
        let grid = format_grid(duel.rules.size(), |cell| spell_mark(duel.charts[owner].mark(cell)));
        [vec![seats.name(owner).to_owned()], grid].concat()
    });
    let width = left.iter().map(String::len).max().unwrap_or_default() + GAP;
    left.iter().zip(right).map(|(left, right)| format!("{left:width$}{right}")).join("\n")
}

fn format_grid(size: BoardSize, spell: impl Fn(Cell) -> char) -> Vec<String> {
    let side = i32::from(size.side());
    let rows = (0..side).map(|row| {
        let letters = (0..side).map(|column| spell(Cell::new(row, column))).join(" ");
        format!("{} {letters}", Cell::new(row, 0).row_letter())
    });
    std::iter::once(format!("  {}", (1..=side).join(" "))).chain(rows).collect()
}
