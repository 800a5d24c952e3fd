use serde::{Deserialize, Serialize};

use super::Cell;

/// The way a ship faces, or a direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Heading {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Heading {
    /// Every heading, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    /// The heading of a duel's horizontal ship, whose head is its left cell.
    pub const HORIZONTAL: Self = Self::West;
    /// The heading of a duel's vertical ship, whose head is its top cell.
    pub const VERTICAL: Self = Self::North;

    /// The heading a quarter turn clockwise.
    pub fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The heading a quarter turn anticlockwise.
    pub fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The opposite one.
    pub fn reverse(self) -> Self {
        self.turn_right().turn_right()
    }

    /// Whether the heading runs along a row.
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    pub(super) fn unit(self) -> Cell {
        const UNITS: [Cell; 4] =
            [Cell::new(-1, 0), Cell::new(0, 1), Cell::new(1, 0), Cell::new(0, -1)];
        UNITS[self as usize]
    }
}
