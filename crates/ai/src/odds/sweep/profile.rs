//! What is left of the board and of the fleet, part of the way through the sweep.

use battleship_engine::{CellSet, Fleet};

use super::numbering::FleetSpan;

#[derive(Clone, Copy)]
pub struct Profile {
    pub free: CellSet,
    pub reserve: Reserve,
}

/// Bounds on the ships that are still to be placed.
#[derive(Clone, Copy)]
pub struct Reserve {
    pub ships: ShipSet,
    pub fleets: FleetSpan,
}

impl Reserve {
    /// Bounds that allow whatever either does.
    pub fn join(self, other: Self) -> Self {
        Self {
            ships: ShipSet(self.ships.0 | other.ships.0),
            fleets: self.fleets.join(other.fleets),
        }
    }
}

/// Some of a fleet's ships, one bit each. Equal ships are always taken in the same order, so a union
/// has the greater number of each length.
#[derive(Clone, Copy)]
pub struct ShipSet(u16);

impl ShipSet {
    pub fn select(fleet: Fleet, is_chosen: impl Fn(u8) -> bool) -> Self {
        Self(fleet.lengths().fold(0, |bits, length| bits << 1 | u16::from(is_chosen(length))))
    }

    /// `None` if it has none of the `candidates`.
    pub fn take_one(self, candidates: Self) -> Option<Self> {
        let bit = (self.0 & candidates.0).checked_ilog2()?;
        Some(Self(self.0 ^ 1 << bit))
    }
}
