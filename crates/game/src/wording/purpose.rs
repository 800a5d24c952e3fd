//! What a game is for, in words.

use crate::session::{Exercise, Purpose};

pub const PRACTICE: &str = "Practice";
pub const NOT_COUNTED: &str = "This game does not count in your record.";

/// A daily challenge goes by its date, and any other game by the title of its rules.
pub fn format_title(purpose: Purpose, rules: String) -> String {
    match purpose {
        Purpose::Free | Purpose::Lesson(_) => rules,
        Purpose::Mission(mission) => format!("Mission {mission} · {}", mission.name()),
        Purpose::Daily(date) => format!("Daily {date}"),
        Purpose::Practice(Some(Exercise::Daily(date))) => format!("{PRACTICE} {date}"),
        Purpose::Practice(_) => format!("{PRACTICE} · {rules}"),
    }
}

pub fn introduce(purpose: Purpose) -> Option<&'static str> {
    match purpose {
        Purpose::Free | Purpose::Lesson(_) | Purpose::Mission(_) => None,
        Purpose::Daily(_) => {
            Some("Everyone hunts the same fleet on this date. Only this first attempt counts.")
        }
        Purpose::Practice(_) => Some(NOT_COUNTED),
    }
}
