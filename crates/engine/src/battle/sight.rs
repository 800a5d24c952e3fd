use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::warship::measure_radar;
use crate::{Area, Cell, Ship};

/// What one radar covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Radar {
    centre: Cell,
    range: u8,
}

impl Radar {
    pub fn of(ship: Ship) -> Self {
        Self { centre: ship.placement().head, range: measure_radar(ship) }
    }

    pub fn covers(self, cell: Cell) -> bool {
        self.centre.is_within(self.range, cell)
    }

    /// The smallest square that holds the cover.
    pub fn square(self) -> Area {
        Area::around(self.centre, self.range.into())
    }

    /// The columns that are covered in one row.
    pub fn cut_row(self, row: i32) -> Option<RangeInclusive<i32>> {
        let rise =
            u8::try_from(self.centre.row.abs_diff(row)).ok().filter(|&rise| rise <= self.range)?;
        let reach = i32::from((self.range.pow(2) - rise.pow(2)).isqrt());
        Some(self.centre.column - reach..=self.centre.column + reach)
    }
}
