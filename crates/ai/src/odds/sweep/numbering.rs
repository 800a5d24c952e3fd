//! Numbers for the fleets that can remain of a fleet.

use std::ops::Range;

use battleship_engine::Fleet;

use crate::berth_table::{ByLength, Slot};

/// Ten ships can leave at most 243 different fleets.
pub type FleetNumber = u8;

pub const NO_SHIPS: FleetNumber = 0;

/// Fleets with consecutive numbers. It is empty unless `start` is below `end`.
#[derive(Clone, Copy)]
pub struct FleetSpan {
    pub start: FleetNumber,
    end: FleetNumber,
}

impl FleetSpan {
    pub fn numbers(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }

    pub fn contains(self, fleet: FleetNumber) -> bool {
        (self.start..self.end).contains(&fleet)
    }

    /// A span that has the fleets of both.
    pub fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// Counts in mixed radix, from [`NO_SHIPS`] to the whole fleet. The longest ships are the highest
/// digits: free cells tell most about those, so the fleets that could remain lie close together.
pub struct Numbering {
    fleets: FleetNumber,
    water: Deduction,
    ships: ByLength<Deduction>,
}

impl Numbering {
    pub fn new(fleet: Fleet) -> Self {
        let count_choices = |length| fleet.count(length) as FleetNumber + 1;
        let fleets = (1..=Fleet::LONGEST_SHIP).map(count_choices).product();
        let ships = ByLength::from_fn(|length| {
            let stride: FleetNumber = (1..length).map(count_choices).product();
            let has_ship =
                |number: &FleetNumber| !(number / stride).is_multiple_of(count_choices(length));
            Deduction::new(fleets, stride, (0..fleets).filter(has_ship))
        });
        Self { fleets, water: Deduction::new(fleets, 0, 0..fleets), ships }
    }

    /// How many fleets there are.
    pub fn fleets(&self) -> usize {
        self.fleets.into()
    }

    pub fn whole_fleet(&self) -> FleetSpan {
        FleetSpan { start: self.fleets - 1, end: self.fleets }
    }

    pub fn deduction(&self, ship: Option<Slot>) -> &Deduction {
        ship.map_or(&self.water, |slot| &self.ships[slot.length])
    }
}

/// What placing a ship of one length, or none, does to each fleet.
pub struct Deduction {
    /// How far it lowers a fleet's number.
    stride: FleetNumber,
    /// All ones at the fleets that it can leave, and zeros elsewhere.
    mask: Vec<u64>,
    /// By where a span starts, where what it leaves starts.
    starts: Vec<FleetNumber>,
    /// By where a span ends, where what it leaves ends.
    ends: Vec<FleetNumber>,
}

impl Deduction {
    /// `able` lists the fleets that have what it takes, in order.
    fn new(
        fleets: FleetNumber,
        stride: FleetNumber,
        able: impl Iterator<Item = FleetNumber>,
    ) -> Self {
        let left: Vec<_> = able.map(|number| number - stride).collect();
        let splits = (0..=fleets)
            .map(|bound| left.split_at(left.partition_point(|number| number + stride < bound)));
        let is_left = |number| left.binary_search(&number).is_ok();
        Self {
            stride,
            mask: (0..fleets).map(|number| u64::MAX * u64::from(is_left(number))).collect(),
            starts: splits.clone().map(|(_, above)| *above.first().unwrap_or(&fleets)).collect(),
            ends: splits.map(|(below, _)| below.last().map_or(0, |last| last + 1)).collect(),
        }
    }

    /// The least span that has all that some fleets leave.
    pub fn apply(&self, fleets: FleetSpan) -> FleetSpan {
        let Range { start, end } = fleets.numbers();
        FleetSpan { start: self.starts[start], end: self.ends[end] }
    }

    /// The fleet that leaves `remaining`.
    pub fn undo(&self, remaining: FleetNumber) -> FleetNumber {
        remaining + self.stride
    }

    pub fn mask(&self, remaining: FleetSpan) -> &[u64] {
        &self.mask[remaining.numbers()]
    }
}
