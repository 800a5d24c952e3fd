//! One set of rules can have several boards, since each window keeps to its own.

use battleship_engine::Rules;

use super::notebook::Notebook;

/// Which board to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    /// The one that was used last.
    Latest,
    /// The one with these rules that was used last.
    With(Rules),
    /// The one after that which is open.
    Next(Rules),
}

/// Where a board stands among those with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPlace {
    /// From 1.
    pub number: usize,
    pub count: usize,
}

pub struct OpenBoard {
    pub notebook: Notebook,
    pub place: BoardPlace,
}
