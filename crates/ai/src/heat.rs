use std::ops::{Index, IndexMut};

use battleship_engine::{BoardSize, Cell, CellSet};

const SIDE: usize = BoardSize::LARGEST.side() as usize;
/// Sums of the same terms in another order differ by less than this share.
const ROUNDING: f64 = 1e-11;

/// A number for each cell of a duel's board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Heat([[f64; SIDE]; SIDE]);

impl Heat {
    #[inline]
    pub fn add(&mut self, cells: CellSet, amount: f64) {
        cells.iter().for_each(|cell| self[cell] += amount);
    }

    /// The candidates that share the highest value, unless that is zero.
    pub fn find_hottest(&self, candidates: CellSet) -> CellSet {
        let highest = candidates.iter().map(|cell| self[cell]).fold(0.0, f64::max);
        candidates.iter().filter(|&cell| self[cell] > highest * (1.0 - ROUNDING)).collect()
    }
}

impl Index<Cell> for Heat {
    type Output = f64;

    #[inline]
    fn index(&self, cell: Cell) -> &f64 {
        &self.0[cell.row as usize][cell.column as usize]
    }
}

impl IndexMut<Cell> for Heat {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut f64 {
        &mut self.0[cell.row as usize][cell.column as usize]
    }
}
