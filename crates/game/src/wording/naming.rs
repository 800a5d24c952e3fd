//! What the ships and the cells of a fleet battle are called.

use battleship_engine::{Cell, FleetCounts, ShipClass, ShipId};
use battleship_script::spell_ship;
use itertools::{Itertools, iproduct};

use super::ShipKind;

const LETTERS: i32 = 26;
/// By class. No two ships of the default fleet share an initial.
const SHIP_NAMES: [[&str; FleetCounts::MOST as usize]; 4] = [
    [
        "Albatross",
        "Heron",
        "Gannet",
        "Osprey",
        "Fulmar",
        "Petrel",
        "Condor",
        "Skua",
        "Egret",
        "Ibis",
    ],
    [
        "Bulwark", "Titan", "Monarch", "Granite", "Rampart", "Anvil", "Citadel", "Hammer", "Orca",
        "Fortune",
    ],
    ["Comet", "Sabre", "Lancer", "Falcon", "Nomad", "Ranger", "Meteor", "Echo", "Quest", "Umbra"],
    ["Dart", "Wasp", "Viper", "Pike", "Kestrel", "Jackal", "Imp", "Zephyr", "Otter", "Yak"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// `Comet` and `E9`, as on the screen.
    Chart,
    /// `Cruiser 0` and `9 4`, as in commands.
    Script,
}

impl Naming {
    pub fn name_ship(self, ship: ShipId) -> String {
        match SHIP_NAMES[ship.class as usize].get(ship.index as usize) {
            Some(name) if self == Self::Chart => name.to_string(),
            _ => format!("{} {}", ShipKind::from_length(ship.class.length()), ship.index),
        }
    }

    pub fn name_cell(self, cell: Cell) -> String {
        match self {
            Self::Chart if cell.row.min(cell.column) >= 0 => {
                format!("{}{}", name_column(cell.column), cell.row)
            }
            _ => format!("{} {}", cell.row, cell.column),
        }
    }
}

/// For a line that has the screen's names, and can't be read.
pub const NAMED_FORMS: &str = "orders are like MOVE COMET L, SHOOT COMET E9 and SPY ALBATROSS E9";

/// From `A` to `Z`, and then from `AA`.
pub fn name_column(column: i32) -> String {
    let start = if column >= LETTERS { name_column(column / LETTERS - 1) } else { String::new() };
    format!("{start}{}", char::from(b'A' + (column % LETTERS) as u8))
}

/// The letter by which a ship on the sea is matched to the list.
pub fn tag_ship(ship: ShipId) -> char {
    Naming::Chart.name_ship(ship).chars().next().unwrap_or_default()
}

/// Puts the language's words in place of the screen's names, in a line that a person has typed.
pub fn translate_names(line: &str) -> String {
    let words = line.split(' ').collect_vec();
    let translate = |(index, &word): (usize, &&str)| match find_ship(word) {
        Some(ship)
            if ship.class == ShipClass::Carrier
                && index > 0
                && words[index - 1].eq_ignore_ascii_case("SPY") =>
        {
            ship.index.to_string()
        }
        Some(ship) => spell_ship(ship).to_string(),
        None => translate_cell(word).unwrap_or_else(|| word.to_owned()),
    };
    words.iter().enumerate().map(translate).join(" ")
}

fn find_ship(name: &str) -> Option<ShipId> {
    let mut ships = iproduct!(ShipClass::ALL, 0..FleetCounts::MOST.into())
        .map(|(class, index)| ShipId::new(class, index));
    ships.find(|&ship| Naming::Chart.name_ship(ship).eq_ignore_ascii_case(name))
}

fn translate_cell(word: &str) -> Option<String> {
    let row = word.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let letters =
        Some(&word[..word.len() - row.len()]).filter(|letters| (1..=3).contains(&letters.len()))?;
    let append =
        |number, letter: u8| number * LETTERS + i32::from(letter.to_ascii_uppercase() - b'A') + 1;
    Some(format!("{} {}", row.parse::<u16>().ok()?, letters.bytes().fold(0, append) - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_on_the_screen_can_be_typed() {
        for column in [0, 4, 25, 26, 701, 702, 9999] {
            let name = Naming::Chart.name_cell(Cell::new(9, column));
            assert_eq!(translate_names(&name.to_lowercase()), format!("9 {column}"), "{name}");
        }
        assert_eq!(
            translate_names("shoot comet E9  MOVE 0 BAT L"),
            "shoot 0 CRU 9 4  MOVE 0 BAT L"
        );
        assert_eq!(translate_names("spy Heron J12 move heron f"), "spy 1 12 9 move 1 CAR f");
        assert!(SHIP_NAMES.as_flattened().iter().all_unique());
        assert!(FleetCounts::default().ships().map(tag_ship).all_unique());
    }
}
