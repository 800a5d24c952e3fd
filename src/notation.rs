//! Players, and lists of a duel's cells and ships, as the bot protocol and game records write them.

use anyhow::{Context, Result, ensure};
use battleship_engine::{Cell, Layout, Placement, Player, Rules};
use itertools::Itertools;

pub fn spell_cells(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(Cell::name).join(" ")
}

pub fn parse_cells(names: &str) -> Result<Vec<Cell>> {
    Ok(names.split_whitespace().map(Cell::from_name).try_collect()?)
}

pub fn spell_ships(ships: impl IntoIterator<Item = Placement>) -> String {
    ships.into_iter().map(Placement::name).join(" ")
}

/// Reads one ship for each of `lengths`, and checks them against the rules.
pub fn parse_fleet(
    names: &str,
    rules: Rules,
    lengths: impl IntoIterator<Item = u8>,
) -> Result<Layout> {
    let count = rules.fleet().len();
    ensure!(names.split_whitespace().count() == count, "the fleet has {count} ships");
    let ships = names
        .split_whitespace()
        .zip(lengths)
        .map(|(name, length)| Placement::from_name(name, length));
    Ok(Layout::from_placements(rules, ships.try_collect()?)?)
}

/// Reads `1` or `2`.
pub fn parse_player(number: &str) -> Result<Player> {
    let player = Player::BOTH.into_iter().find(|player| player.number().to_string() == number);
    player.context("a player is 1 or 2")
}
