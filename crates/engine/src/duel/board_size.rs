use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Area, RulesError};

/// The side of a duel's square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BoardSize(u8);

impl BoardSize {
    /// 5×5.
    pub(crate) const SMALLEST: Self = Self(5);
    /// 10×10.
    pub const LARGEST: Self = Self(10);
    /// The sides that a board may have.
    pub const RANGE: RangeInclusive<u8> = Self::SMALLEST.0..=Self::LARGEST.0;

    /// A board with `side` rows and columns.
    pub fn new(side: u8) -> Result<Self, RulesError> {
        Self::RANGE.contains(&side).then_some(Self(side)).ok_or(RulesError::BoardSize)
    }

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::RANGE.map(Self)
    }

    /// The number of rows, and of columns.
    pub const fn side(self) -> u8 {
        self.0
    }

    /// The whole board.
    pub fn area(self) -> Area {
        Area::with_size(self.0.into(), self.0.into())
    }
}

impl FromStr for BoardSize {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::new(RulesError::BoardSize.parse_number(text)?)
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
