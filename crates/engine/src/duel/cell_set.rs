use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::{Area, BoardSize, Cell};

/// A set of cells of a duel's board, one bit each. Cells off the largest board are never members.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CellSet(u128);

impl CellSet {
    /// The set with no cells.
    pub const EMPTY: Self = Self(0);
    /// Bits per row. The spare one stops a sideways shift from wrapping into the next row.
    const STRIDE: i32 = BoardSize::LARGEST.side() as i32 + 1;

    /// Whether `cell` is a member.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.overlaps(cell.into())
    }

    /// Whether the sets share a cell.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether every cell is also in `other`.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as i32;
        (!self.is_empty()).then(|| Cell::new(bit / Self::STRIDE, bit % Self::STRIDE))
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// The cells that belong to a straight run of `length` members.
    pub(super) fn keep_runs(self, length: u8) -> Self {
        let keep_along = |step: i32| {
            let offsets = (0..i32::from(length)).map(move |part| part * step);
            let heads = offsets.clone().fold(self.0, |heads, offset| heads & (self.0 >> offset));
            offsets.fold(0, |runs, offset| runs | (heads << offset))
        };
        Self(keep_along(1) | keep_along(Self::STRIDE))
    }

    /// The number of grid lines, one cell long, that border a member.
    pub(super) fn count_sides(self) -> usize {
        Self(self.0 | self.0 << 1).len() + Self(self.0 | self.0 << Self::STRIDE).len()
    }

    /// The number of grid points that are a corner of a member.
    pub(super) fn count_corners(self) -> usize {
        let widened = self.0 | self.0 << 1;
        Self(widened | widened << Self::STRIDE).len()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        if BoardSize::LARGEST.area().contains(cell) {
            Self(1 << (cell.row * Self::STRIDE + cell.column))
        } else {
            Self::EMPTY
        }
    }
}

impl From<Area> for CellSet {
    fn from(area: Area) -> Self {
        let area = area.intersect(BoardSize::LARGEST.area());
        if area.is_empty() {
            return Self::EMPTY;
        }
        let row_bits = ((1_u128 << area.columns()) - 1) << area.first.column;
        let rows = area.first.row..=area.last.row;
        Self(rows.fold(0, |bits, row| bits | row_bits << (row * Self::STRIDE)))
    }
}

impl<T: Into<Self>> FromIterator<T> for CellSet {
    fn from_iter<Members: IntoIterator<Item = T>>(members: Members) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | member.into())
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
