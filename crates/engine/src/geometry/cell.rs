use serde::{Deserialize, Serialize};

use super::Heading;

/// A square of a board, counted from the top left corner. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: i32,
    /// The column, from 0 at the left.
    pub column: i32,
}

impl Cell {
    /// The cell at a row and a column, which need not be on any board.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The cell `distance` steps away. A negative distance goes backwards.
    #[inline]
    pub fn step(self, heading: Heading, distance: i32) -> Self {
        let unit = heading.unit();
        Self::new(
            self.row.saturating_add(unit.row * distance),
            self.column.saturating_add(unit.column * distance),
        )
    }

    /// The square of the straight distance to another cell.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u64 {
        let square = |difference: u32| u64::from(difference).pow(2);
        square(self.row.abs_diff(other.row))
            .saturating_add(square(self.column.abs_diff(other.column)))
    }

    /// The straight distance to another cell.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self.distance_squared(other) as f32).sqrt()
    }

    /// Whether another cell is no further than `range` in a straight line.
    #[inline]
    pub fn is_within(self, range: u8, other: Self) -> bool {
        self.distance_squared(other) <= u64::from(range).pow(2)
    }

    /// The four cells that share a side with this one.
    pub fn neighbours(self) -> [Self; 4] {
        Heading::ALL.map(|heading| self.step(heading, 1))
    }
}
