use serde::{Deserialize, Serialize};

use super::{Area, Cell, Heading};

/// Where a ship lies: its head, and a body that trails behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// The cell of part 0.
    pub head: Cell,
    /// The way the ship faces.
    pub heading: Heading,
    /// The number of parts.
    pub length: u8,
}

impl Placement {
    /// A placement, which need not be on any board.
    pub const fn new(head: Cell, heading: Heading, length: u8) -> Self {
        Self { head, heading, length }
    }

    /// The four ways to lie with the head on a cell.
    #[inline]
    pub fn list_at(head: Cell, length: u8) -> [Self; 4] {
        Heading::ALL.map(|heading| Self::new(head, heading, length))
    }

    /// Every way to lie wholly within an area.
    pub fn list_in(area: Area, length: u8) -> impl Iterator<Item = Self> {
        let places = area.cells().flat_map(move |head| Self::list_at(head, length));
        places.filter(move |place| area.encloses(place.area()))
    }

    /// The cell of a part, counted from the head.
    #[inline]
    pub fn cell(self, part: u8) -> Cell {
        self.head.step(self.heading, -i32::from(part))
    }

    /// Every cell, from head to tail.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length).map(move |part| self.cell(part))
    }

    /// The rectangle that the ship covers.
    #[inline]
    pub fn area(self) -> Area {
        let tail = self.cell(self.length.saturating_sub(1));
        Area::new(
            Cell::new(self.head.row.min(tail.row), self.head.column.min(tail.column)),
            Cell::new(self.head.row.max(tail.row), self.head.column.max(tail.column)),
        )
    }

    /// The ship's cells and all that touch them, even at a corner.
    pub fn clearance(self) -> Area {
        self.area().grow(1, 1)
    }

    /// Whether the head is nearer to an area than the next part is.
    pub fn faces(self, area: Area) -> bool {
        area.distance_squared(self.head) < area.distance_squared(self.cell(1))
    }

    /// The part that lies on `cell`.
    #[inline]
    pub(crate) fn find_part(self, cell: Cell) -> Option<u8> {
        self.area().contains(cell).then(|| self.count_steps(cell))
    }

    /// How far from the head one of the ship's cells is.
    #[inline]
    pub(crate) fn count_steps(self, cell: Cell) -> u8 {
        (self.head.row.abs_diff(cell.row) + self.head.column.abs_diff(cell.column)) as u8
    }
}
