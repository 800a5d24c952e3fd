use serde::{Deserialize, Serialize};

use super::{Cell, Heading};

/// A rectangle of cells that includes both corners. It is empty when the corners are reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Area {
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell.
    pub last: Cell,
}

impl Area {
    /// The area between two corners, kept as given.
    pub const fn new(first: Cell, last: Cell) -> Self {
        Self { first, last }
    }

    /// A whole board.
    pub(crate) const fn with_size(rows: i32, columns: i32) -> Self {
        Self::new(Cell::new(0, 0), Cell::new(rows.saturating_sub(1), columns.saturating_sub(1)))
    }

    /// The square that reaches `radius` cells from `centre` on every side.
    pub fn around(centre: Cell, radius: i32) -> Self {
        Self::new(centre, centre).grow(radius, radius)
    }

    /// The cell in the middle, or the first of those that are.
    pub fn middle(self) -> Cell {
        let Self { first, last } = self;
        Cell::new(first.row.midpoint(last.row), first.column.midpoint(last.column))
    }

    /// The number of rows.
    pub fn rows(self) -> i32 {
        self.last.row.saturating_sub(self.first.row).saturating_add(1).max(0)
    }

    /// The number of columns.
    pub fn columns(self) -> i32 {
        self.last.column.saturating_sub(self.first.column).saturating_add(1).max(0)
    }

    /// The number of cells.
    pub fn count_cells(self) -> usize {
        self.rows() as usize * self.columns() as usize
    }

    /// The area with a margin added above and below, and another to the left and right.
    #[inline]
    pub fn grow(self, rows: i32, columns: i32) -> Self {
        Self::new(
            self.first.step(Heading::North, rows).step(Heading::West, columns),
            self.last.step(Heading::South, rows).step(Heading::East, columns),
        )
    }

    /// The cells that are in both areas.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        Self::new(
            Cell::new(
                self.first.row.max(other.first.row),
                self.first.column.max(other.first.column),
            ),
            Cell::new(self.last.row.min(other.last.row), self.last.column.min(other.last.column)),
        )
    }

    /// Whether the area has no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.first.row > self.last.row || self.first.column > self.last.column
    }

    /// Whether the areas share a cell.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    /// Whether `cell` is inside.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }

    /// Whether all of `other` is inside.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        self.intersect(other) == other
    }

    /// The square of the distance to a cell, which is 0 inside the area.
    pub fn distance_squared(self, cell: Cell) -> u64 {
        self.clamp(cell).distance_squared(cell)
    }

    /// The cell of the area that is nearest to `cell`.
    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.min(self.last.row).max(self.first.row),
            cell.column.min(self.last.column).max(self.first.column),
        )
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.first.row..=self.last.row).flat_map(move |row| {
            (self.first.column..=self.last.column).map(move |column| Cell::new(row, column))
        })
    }
}
