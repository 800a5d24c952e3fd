//! Text of any kind: reading it within a limit, making it safe to show, and a little grammar.

mod reading;

use std::fmt::Display;

use textwrap::core::display_width;

pub use reading::{BoundedLine, read_line, read_text};

/// Replaces control characters, and those that turn the direction of writing, so that someone's
/// text can never steer the terminal.
pub fn sanitise(text: &str) -> String {
    let turns_writing =
        |symbol| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|symbol: char| symbol.is_control() || turns_writing(symbol), "\u{fffd}")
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

/// Cuts a text down to some columns, with an ellipsis if anything is lost.
pub fn shorten(text: &str, columns: usize) -> String {
    if display_width(text) <= columns {
        return text.to_owned();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    format!(
        "{}…",
        starts.take_while(|start| display_width(start) < columns).last().unwrap_or_default()
    )
}
