//! Text of any kind: reading it within a limit, making it safe to show, and a little grammar.

mod reading;

use std::fmt::Display;

pub use reading::{BoundedLine, read_line, read_text};

/// Replaces control characters, so that someone's text can never steer the terminal.
pub fn sanitise(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// `1 shot`, `2 shots`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalise(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
