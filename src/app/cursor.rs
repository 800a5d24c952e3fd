use battleship_engine::{Area, Cell, Heading};

/// A cell being pointed at, on a board that may be larger than the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub cell: Cell,
    /// What the view is centred on. It follows the keys, but does not slide from under the mouse.
    pub focus: Cell,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, focus: cell }
    }

    /// Moves by several cells, for a sea that is only looked at.
    pub fn scroll(&mut self, direction: Heading, bounds: Area) {
        const STRIDE: i32 = 5;
        *self = Self::at(bounds.clamp(self.cell.step(direction, STRIDE)));
    }

    pub fn pan(&mut self, focus: Cell, bounds: Area) {
        self.focus = bounds.clamp(focus);
    }

    pub fn step(&mut self, direction: Heading, bounds: Area) {
        *self = Self::at(bounds.clamp(self.cell.step(direction, 1)));
    }
}
