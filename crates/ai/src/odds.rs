//! The chance of each cell holding a ship, over all the layouts that fit a position.

mod enumeration;
mod pairs;
mod position;
mod sampling;
mod sweep;

use battleship_engine::{Cell, CellSet};
use serde::{Deserialize, Serialize};

pub use position::{Position, PositionError};

use crate::heat::Heat;

/// The chances of a [`Position`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    count: Count,
    unknown: CellSet,
    struck: CellSet,
    is_exact: bool,
}

impl Odds {
    /// How many layouts fit, with equal ships interchangeable. It is an estimate unless exact.
    pub fn layouts(&self) -> u128 {
        self.count.layouts
    }

    /// Whether every layout was counted. If not, the figures come from a sample.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The chance, from 0 to 1, that a ship lies on a cell.
    pub fn chance(&self, cell: Cell) -> f64 {
        match self.unknown.contains(cell) {
            true => (self.count.cells[cell] / self.count.layouts as f64).min(1.0),
            false => f64::from(self.struck.contains(cell)),
        }
    }

    /// The likeliest unknown cell, the first in reading order among equals. `None` when all are sunk.
    pub fn best(&self) -> Option<Cell> {
        self.count.cells.find_hottest(self.unknown).first()
    }
}

/// A number of layouts, and how many of them have a ship on each cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Count {
    layouts: u128,
    cells: Heat,
}

impl Count {
    fn add(&mut self, other: &Self, times: u64) {
        self.layouts += other.layouts * u128::from(times);
        self.cells.blend(&other.cells, times as f64);
    }
}
