use std::ops::{Index, IndexMut};

use battleship_engine::{BoardSize, Cell, CellSet};
use serde::{Deserialize, Serialize};

const SIDE: usize = BoardSize::LARGEST.side() as usize;
/// Sums of the same terms in another order differ by less than this share.
const ROUNDING: f64 = 1e-13;

/// A value for each cell of a duel's board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ByCell<T>([[T; SIDE]; SIDE]);

impl<T: Clone> ByCell<T> {
    pub fn filled(value: &T) -> Self {
        Self(std::array::from_fn(|_| std::array::from_fn(|_| value.clone())))
    }
}

pub type Heat = ByCell<f64>;

impl Heat {
    #[inline]
    pub fn add(&mut self, cells: CellSet, amount: f64) {
        cells.iter().for_each(|cell| self[cell] += amount);
    }

    /// Adds a multiple of another heat.
    pub fn blend(&mut self, other: &Self, weight: f64) {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        pairs.for_each(|(own, other)| *own += weight * other);
    }

    /// The candidates that share the highest value, unless that is zero.
    pub fn find_hottest(&self, candidates: CellSet) -> CellSet {
        let highest = candidates.iter().map(|cell| self[cell]).fold(0.0, f64::max);
        candidates.iter().filter(|&cell| self[cell] > highest * (1.0 - ROUNDING)).collect()
    }
}

impl<T> Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row as usize][cell.column as usize]
    }
}

impl<T> IndexMut<Cell> for ByCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row as usize][cell.column as usize]
    }
}
