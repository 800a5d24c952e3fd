use battleship_engine::{Area, Cell, Heading};

/// How a board lies on the screen. A long sea is turned to lie along the window. It is never
/// mirrored, so a ship's left stays its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// A quarter turn anticlockwise, which puts north on the left.
    Turned {
        last_column: i32,
    },
}

impl Orientation {
    /// Symbols are never turned: they are read like the boards that scripts print.
    pub fn choose(bounds: Area, is_picture: bool) -> Self {
        match is_picture && 4 * bounds.rows() > 5 * bounds.columns() {
            true => Self::Turned { last_column: bounds.last.column },
            false => Self::Upright,
        }
    }

    pub fn show_cell(self, cell: Cell) -> Cell {
        match self {
            Self::Upright => cell,
            Self::Turned { last_column } => Cell::new(last_column - cell.column, cell.row),
        }
    }

    /// The cell that is shown at a place.
    pub fn find_cell(self, place: Cell) -> Cell {
        match self {
            Self::Upright => place,
            Self::Turned { last_column } => Cell::new(place.column, last_column - place.row),
        }
    }

    pub fn show_area(self, bounds: Area) -> Area {
        match self {
            Self::Upright => bounds,
            Self::Turned { .. } => {
                Area::new(Cell::default(), Cell::new(bounds.last.column, bounds.last.row))
            }
        }
    }

    pub fn show_heading(self, heading: Heading) -> Heading {
        self.find_heading(self.find_heading(self.find_heading(heading)))
    }

    /// The heading that is shown as this one, with up for north.
    pub fn find_heading(self, shown: Heading) -> Heading {
        if self == Self::Upright { shown } else { shown.turn_right() }
    }
}
