use battleship_engine::{BoardSize, Placement};

/// No ship is further than this from the rim.
pub const FURTHEST: usize = (BoardSize::LARGEST.side() as usize - 1) / 2;

/// How far a ship lies from the rim. Two berths share these only if one is an image of the other,
/// with the board turned or mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offsets {
    /// From its side.
    pub across: usize,
    /// From its nearer end.
    pub along: usize,
}

impl Offsets {
    /// Those of a ship on a board.
    pub fn measure(ship: Placement, size: BoardSize) -> Self {
        let hull = ship.area();
        let corner = size.area().last;
        let rows = hull.first.row.min(corner.row - hull.last.row) as usize;
        let columns = hull.first.column.min(corner.column - hull.last.column) as usize;
        match ship.heading.is_horizontal() {
            true => Self { across: rows, along: columns },
            false => Self { across: columns, along: rows },
        }
        .fit(ship.length, size)
    }

    /// The nearest offsets that a ship of this length can have. A single cell has no direction.
    pub(crate) fn fit(self, length: u8, size: BoardSize) -> Self {
        let Self { across, along } = self;
        match length {
            1 => Self { across: across.min(along), along: across.max(along) },
            _ => Self { across, along: along.min(usize::from(size.side() - length) / 2) },
        }
    }

    pub(crate) fn is_near(self, other: Self) -> bool {
        self.across.abs_diff(other.across) <= 1 && self.along.abs_diff(other.along) <= 1
    }
}
