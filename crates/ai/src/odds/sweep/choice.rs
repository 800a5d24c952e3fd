use battleship_engine::{Cell, CellSet};

use super::numbering::{Deduction, Numbering};
use super::profile::{Profile, Reserve, ShipSet};
use crate::berth_table::Slot;
use crate::puzzle::Puzzle;

/// One thing to make of the first free cell: the head of a ship, or else water.
pub struct HeadChoice<'numbering> {
    pub ship: Option<Slot>,
    pub deduction: &'numbering Deduction,
    /// The cells that must be free.
    cells: CellSet,
    /// The cells that are no longer free after it.
    clearance: CellSet,
    /// The ships of which it takes one, unless it is water.
    candidates: Option<ShipSet>,
}

impl<'numbering> HeadChoice<'numbering> {
    pub fn list(puzzle: &Puzzle, numbering: &'numbering Numbering, head: Cell) -> Vec<Self> {
        let water = (!puzzle.hits.contains(head)).then(|| Self::leave_water(numbering, head));
        let ships = puzzle
            .list_open()
            .filter(|&slot| puzzle.berth_table.berth(slot).placement.head == head)
            .map(|slot| Self::place_ship(puzzle, numbering, slot));
        water.into_iter().chain(ships).collect()
    }

    fn leave_water(numbering: &'numbering Numbering, head: Cell) -> Self {
        Self {
            ship: None,
            deduction: numbering.deduction(None),
            cells: head.into(),
            clearance: head.into(),
            candidates: None,
        }
    }

    fn place_ship(puzzle: &Puzzle, numbering: &'numbering Numbering, slot: Slot) -> Self {
        let berth = puzzle.berth_table.berth(slot);
        Self {
            ship: Some(slot),
            deduction: numbering.deduction(Some(slot)),
            cells: berth.cells,
            clearance: berth.clearance,
            candidates: Some(ShipSet::select(puzzle.fleet, |length| length == slot.length)),
        }
    }

    /// What it leaves of a profile. `None` if that lacks the room or the ship for it.
    pub fn apply(&self, Profile { free, reserve }: Profile) -> Option<Profile> {
        if !self.cells.is_subset(free) {
            return None;
        }
        let ships = match self.candidates {
            Some(candidates) => reserve.ships.take_one(candidates)?,
            None => reserve.ships,
        };
        let fleets = self.deduction.apply(reserve.fleets);
        Some(Profile { free: free - self.clearance, reserve: Reserve { ships, fleets } })
    }
}
