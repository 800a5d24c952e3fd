use super::{Area, Cell};

/// A value for each cell of an area. Outside it, every cell has the default.
#[derive(Clone, Debug)]
pub struct CellMap<T> {
    area: Area,
    values: Vec<T>,
}

impl<T: Copy + Default> CellMap<T> {
    /// With the default everywhere.
    pub fn new(area: Area) -> Self {
        Self { area, values: vec![T::default(); area.count_cells()] }
    }

    /// With a value for each cell, asked for in reading order.
    pub fn from_fn(area: Area, find_value: impl FnMut(Cell) -> T) -> Self {
        Self { area, values: area.cells().map(find_value).collect() }
    }

    /// The value of a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> T {
        self.locate(cell).map_or_else(T::default, |index| self.values[index])
    }

    /// Does nothing outside the area.
    #[inline]
    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut T)) {
        if let Some(index) = self.locate(cell) {
            change(&mut self.values[index]);
        }
    }

    /// Gives some cells one value.
    pub fn fill(&mut self, area: Area, value: T) {
        area.intersect(self.area).cells().for_each(|cell| self.change(cell, |old| *old = value));
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + Clone {
        self.area.cells().zip(self.values.iter().copied())
    }

    #[inline]
    fn locate(&self, cell: Cell) -> Option<usize> {
        let Area { first, last } = self.area;
        self.area.contains(cell).then(|| {
            let columns = last.column - first.column + 1;
            ((cell.row - first.row) * columns + cell.column - first.column) as usize
        })
    }
}
