use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Cell, Placement};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reefs {
    /// As often and in the order that they were added, which a saved game keeps.
    given: Vec<Cell>,
    sorted: BTreeSet<Cell>,
    /// The greatest row and the greatest column of any reef.
    furthest: Cell,
}

impl Reefs {
    pub fn add(&mut self, cell: Cell) {
        self.given.push(cell);
        self.sorted.insert(cell);
        self.furthest =
            Cell::new(self.furthest.row.max(cell.row), self.furthest.column.max(cell.column));
    }

    pub fn given(&self) -> &[Cell] {
        &self.given
    }

    pub fn furthest(&self) -> Cell {
        self.furthest
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.sorted.contains(&cell)
    }

    #[inline]
    pub fn lie_under(&self, placement: Placement) -> bool {
        !self.given.is_empty() && placement.cells().any(|cell| self.contains(cell))
    }

    pub fn list_row(&self, row: i32) -> impl Iterator<Item = Cell> {
        self.sorted.range(Cell::new(row, 0)..=Cell::new(row, i32::MAX)).copied()
    }
}
