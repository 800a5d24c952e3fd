//! Text of any kind: making it safe to show, fitting it into columns, and a little grammar.

mod fitting;

use std::fmt::Display;

use battleship_script::turns_writing;
use itertools::Itertools;

pub use fitting::{count_characters, keep_characters, pad, shorten};

/// Replaces control characters and drops those that turn the writing, so that someone's text can
/// never steer the terminal.
pub fn sanitise(text: &str) -> String {
    text.replace(turns_writing, "").replace(char::is_control, "\u{fffd}")
}

/// Safe words, with one space between them.
pub fn sanitise_words(text: &str) -> String {
    text.split_whitespace().map(sanitise).filter(|word| !word.is_empty()).join(" ")
}

/// Undoes what editors and mail do to line endings and spaces.
pub fn even_out(text: String) -> String {
    match text.contains(['\r', '\u{a0}']) {
        true => text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "),
        false => text,
    }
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
