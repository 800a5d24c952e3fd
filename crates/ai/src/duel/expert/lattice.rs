//! Shots along every third diagonal find any ship of three cells, and likewise for other lengths.
//! A hunt is shortest if it keeps to the one such lattice that has the fewest cells left.

use battleship_engine::{BoardSize, Cell};

use crate::berth_table::LENGTHS;

/// How many cells are left on each lattice for one length of ship.
pub struct Lattices {
    length: usize,
    /// By the direction of the diagonals, then by their offset.
    sizes: [[usize; LENGTHS]; 2],
}

impl Lattices {
    /// `cells` are those that a ship of this length could be on.
    pub fn count(length: u8, cells: impl Iterator<Item = Cell>) -> Self {
        let mut lattices = Self { length: length.into(), sizes: Default::default() };
        for cell in cells {
            let [rising, falling] = lattices.locate(cell);
            lattices.sizes[0][rising] += 1;
            lattices.sizes[1][falling] += 1;
        }
        lattices
    }

    pub fn find_smallest(&self) -> usize {
        self.sizes.iter().flat_map(|sizes| &sizes[..self.length]).copied().min().unwrap_or(0)
    }

    pub fn find_smallest_through(&self, cell: Cell) -> usize {
        let [rising, falling] = self.locate(cell);
        self.sizes[0][rising].min(self.sizes[1][falling])
    }

    fn locate(&self, cell: Cell) -> [usize; 2] {
        let mirrored = i32::from(BoardSize::LARGEST.side()) - cell.column;
        [cell.column, mirrored].map(|column| (cell.row + column) as usize % self.length)
    }
}
