use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BoardSize, RulesError};

/// The lengths of a duel's ships, or of those that remain of them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Fleet {
    counts: [u8; Self::LONGEST_SHIP as usize],
}

impl Fleet {
    /// The greatest length of a ship.
    pub const LONGEST_SHIP: u8 = 5;
    /// The greatest number of ships.
    pub const MOST_SHIPS: usize = 10;
    pub(super) const SEA_BATTLE: Self = Self { counts: [4, 3, 2, 1, 0] };

    /// A fleet of 1 to 10 ships with lengths from 1 to 5, given in any order.
    pub fn new(lengths: &[u8]) -> Result<Self, RulesError> {
        if !(1..=Self::MOST_SHIPS).contains(&lengths.len()) {
            return Err(RulesError::Fleet);
        }
        let mut fleet = Self::default();
        for &length in lengths {
            *fleet.count_mut(length).ok_or(RulesError::Fleet)? += 1;
        }
        Ok(fleet)
    }

    /// The fleet that the standard rules give a board of this size.
    pub fn standard(size: BoardSize) -> Self {
        let counts = match size.side() {
            5 => [1, 1, 1, 0, 0],
            6 => [1, 2, 1, 0, 0],
            7 => [0, 2, 1, 1, 0],
            8 => [0, 1, 2, 1, 0],
            9 => [0, 2, 1, 1, 1],
            _ => [0, 1, 2, 1, 1],
        };
        Self { counts }
    }

    /// Each ship's length, longest first.
    pub fn lengths(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        self.distinct_lengths().flat_map(move |length| repeat_n(length, self.count(length)))
    }

    /// Each length that some ship has, longest first.
    pub fn distinct_lengths(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (1..=Self::LONGEST_SHIP).rev().filter(move |&length| self.count(length) > 0)
    }

    /// The number of ships of one length.
    #[inline]
    pub fn count(mut self, length: u8) -> usize {
        self.count_mut(length).map_or(0, |count| usize::from(*count))
    }

    /// The number of ships.
    #[inline]
    pub fn len(self) -> usize {
        self.counts.into_iter().map(usize::from).sum()
    }

    /// Whether no ship remains.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The number of cells that the ships cover.
    #[inline]
    pub fn parts(self) -> usize {
        (1..=Self::LONGEST_SHIP).map(|length| usize::from(length) * self.count(length)).sum()
    }

    /// The fleet less one ship of this length, if it has one.
    #[inline]
    pub fn without(mut self, length: u8) -> Option<Self> {
        let count = self.count_mut(length)?;
        *count = count.checked_sub(1)?;
        Some(self)
    }

    fn count_mut(&mut self, length: u8) -> Option<&mut u8> {
        self.counts.get_mut(usize::from(length.checked_sub(1)?))
    }
}

impl FromStr for Fleet {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let lengths: Result<Vec<u8>, _> =
            text.split(',').map(|length| length.trim().parse()).collect();
        Self::new(&lengths.map_err(|_| RulesError::Fleet)?)
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths: Vec<_> = self.lengths().map(|length| length.to_string()).collect();
        formatter.pad(&lengths.join(","))
    }
}
