//! What the game says, on the full screen and in plain mode alike.

pub mod assistant;
pub mod battle;
pub mod captains;
pub mod coaching;
pub mod daily;
mod gear;
pub mod goals;
pub mod lesson;
pub mod naming;
pub mod odds;
pub mod online;
pub mod orders;
pub mod players;
pub mod purpose;
mod refusal;
pub mod rules;
pub mod scripts;
mod ship_kind;
pub mod shots;
pub mod stored;

use battleship_ai::Odds;
use battleship_engine::{Cell, Mark, Report};
use itertools::Itertools;

pub use gear::Gear;
pub use refusal::Refusal;
pub use ship_kind::{Naming, ShipKind};

pub const SINGLE_PLAYER: &str = "1. Single player";
pub const MULTIPLAYER: &str = "2. Multiplayer";
pub const INVALID_INPUT: &str = "Invalid input!";
pub const TOO_CLOSE: &str = "Ships are too close!";
pub const NEXT_PLACEMENT: &str = "Next player's placement phase";
pub const NEEDS_BOT: &str =
    "To play on against a program, start it again with --bot COMMAND --continue.";
pub const NO_ROOM: &str = "There is no room for the remaining ships.";

pub fn report_shot(report: Report) -> &'static str {
    match report {
        Report::Miss => "You've missed!",
        Report::Hit => "You've hit a ship!",
        Report::Sunk(_) => "You've sunk a ship!",
    }
}

/// `None` unless it is a letter from another alphabet.
pub fn hint_at_layout(letter: char) -> Option<String> {
    (letter.is_alphabetic() && !letter.is_ascii())
        .then(|| format!("'{letter}' is not an English letter. Check your keyboard layout."))
}

pub fn spell_mark(mark: Mark) -> char {
    match mark {
        Mark::Unknown => '0',
        Mark::Miss => 'M',
        Mark::Hit => 'H',
        Mark::Sunk => 'S',
    }
}

/// How hot a cell looks, from 0 to 1. Only cells close to the best come near 1.
pub fn measure_heat(odds: &Odds, cell: Cell) -> f64 {
    let highest = odds.best().map_or(1.0, |best| odds.chance(best));
    let share = odds.chance(cell) / highest;
    share * share
}

/// `15,046,987,768`.
pub fn group_digits(number: u128) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

pub fn count_turns_left(turns: u32) -> String {
    format!("Turns left: {turns}")
}
