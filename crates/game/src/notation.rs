//! Players, and lists of a duel's cells and ships, as people, bots and game records write them.

use anyhow::{Context, Result, bail, ensure};
use battleship_engine::{Area, Cell, Heading, Layout, Placement, Player, Rules};
use itertools::Itertools;

pub fn spell_cells(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(Cell::name).join(" ")
}

/// The first cell and the last with `joint` between them, or the only one.
pub fn spell_extent(Area { first, last }: Area, joint: &str) -> String {
    [first, last].into_iter().dedup().map(Cell::name).join(joint)
}

pub fn parse_cells(names: &str) -> Result<Vec<Cell>> {
    Ok(names.split_whitespace().map(Cell::from_name).try_collect()?)
}

pub fn spell_ships(ships: impl IntoIterator<Item = Placement>) -> String {
    ships.into_iter().map(Placement::name).join(" ")
}

/// Reads a cell and a direction, or the two ends: `B3 H`, `B3 B5`, `b5-b3` or `B3 to B5`.
pub fn parse_ship(text: &str, length: u8) -> Result<Placement> {
    let error = match Placement::from_name(text, length) {
        Ok(ship) => return Ok(ship),
        Err(error) => error,
    };
    let [first, last] = parse_ends(text).ok_or(error)?;
    let (heading, cells) = match [last.row - first.row, last.column - first.column] {
        [0, distance] => (Heading::HORIZONTAL, distance + 1),
        [distance, 0] => (Heading::VERTICAL, distance + 1),
        _ => bail!("the two ends must be in one row or in one column"),
    };
    ensure!(cells == i32::from(length), "those ends make a ship of length {cells}, not {length}");
    Ok(Placement::new(first, heading, length))
}

/// In reading order.
fn parse_ends(text: &str) -> Option<[Cell; 2]> {
    let text = text.to_lowercase().replace("to", " ").replace(['-', '–', '.', ':'], " ");
    let parse = |name| Cell::from_name(name).ok().filter(|cell| cell.column >= 0);
    let mut halves = text.char_indices().map(|(middle, _)| text.split_at(middle));
    let mut ends = halves.find_map(|(first, last)| Some([parse(first)?, parse(last)?]))?;
    ends.sort_by_key(|cell| (cell.row, cell.column));
    Some(ends)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_can_be_given_by_its_ends() {
        for (text, name) in [
            ("B3 B5", "B3H"),
            ("b5-b3", "B3H"),
            ("A10 to C10", "A10V"),
            ("a10a8", "A8H"),
            ("3h, 3j", "H3V"),
            ("h3 h", "H3H"),
        ] {
            assert_eq!(
                parse_ship(text, 3).unwrap(),
                Placement::from_name(name, 3).unwrap(),
                "{text}"
            );
        }
        assert_eq!(parse_ship("c2 c2", 1).unwrap().head, Cell::new(2, 1));
    }

    #[test]
    fn wrong_ends_are_explained() {
        for (text, cause) in [
            ("B3 C5", "one row or in one column"),
            ("B3 B6", "length 4, not 3"),
            ("a1 a99999999999", "not 3"),
            ("a10x", "a cell and a direction"),
        ] {
            assert!(parse_ship(text, 3).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
