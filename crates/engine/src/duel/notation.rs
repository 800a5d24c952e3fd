//! How a duel's cells and ships are written: `B3` and `B3H`.

use thiserror::Error;

use crate::{Cell, Heading, Placement};

/// Why text is not a cell or a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    /// The text is not a row letter and a column number.
    #[error("a cell is a row letter and a column number, such as B3")]
    Cell,
    /// The direction is missing or unknown.
    #[error("a ship is a cell and a direction, such as B3 H or B3 V")]
    Direction,
}

impl Cell {
    /// Reads `B3`, `b 3`, `3b` or `b,3`. The cell may be off the board.
    pub fn from_name(name: &str) -> Result<Self, NotationError> {
        match split_cell(name) {
            Some((cell, rest)) if rest.is_empty() => Ok(cell),
            _ => Err(NotationError::Cell),
        }
    }

    /// The row's letter, or `?` for a row that has none.
    pub fn row_letter(self) -> char {
        usize::try_from(self.row).ok().and_then(|row| ('A'..='Z').nth(row)).unwrap_or('?')
    }

    /// The name, such as `B3`.
    pub fn name(self) -> String {
        format!("{}{}", self.row_letter(), self.column.saturating_add(1))
    }
}

impl Placement {
    /// Reads a top or left cell and a direction: `B3 H`, `b3v` or `b3 vertical`.
    /// A ship of one cell needs no direction.
    pub fn from_name(name: &str, length: u8) -> Result<Self, NotationError> {
        let (head, direction) = split_cell(name).ok_or(NotationError::Cell)?;
        let heading = match direction.as_str() {
            "" if length > 1 => return Err(NotationError::Direction),
            word if "horizontally".starts_with(word) => Heading::HORIZONTAL,
            word if "vertically".starts_with(word) => Heading::VERTICAL,
            _ => return Err(NotationError::Direction),
        };
        Ok(Self::new(head, heading, length))
    }

    /// The name, such as `B3H`.
    pub fn name(self) -> String {
        let direction = if self.heading.is_horizontal() { 'H' } else { 'V' };
        format!("{}{direction}", self.area().first.name())
    }
}

/// The cell that `text` starts with, and whatever follows it in lower case.
fn split_cell(text: &str) -> Option<(Cell, String)> {
    let mut symbols = text
        .chars()
        .filter(|symbol| !symbol.is_whitespace() && *symbol != ',')
        .map(|symbol| symbol.to_ascii_lowercase())
        .peekable();
    let leading_letter = symbols.next_if(char::is_ascii_lowercase);
    let mut number = None;
    while let Some(digit) = symbols.next_if(char::is_ascii_digit) {
        number = Some(
            number.unwrap_or(0_i32).saturating_mul(10).saturating_add(digit as i32 - '0' as i32),
        );
    }
    let letter = leading_letter.or_else(|| symbols.next_if(char::is_ascii_lowercase))?;
    Some((Cell::new(letter as i32 - 'a' as i32, number? - 1), symbols.collect()))
}
