//! A weight for each berth, under which every hiding place is as good as every other.

use battleship_engine::{BoardSize, Fleet, Placement, Preset, Rules};

use super::offsets::{FURTHEST, Offsets};
use crate::berth_table::LENGTHS;

/// How many times over a weight counts in hiding. Against master any fleet does as well as any
/// other, so it can afford to lean further than it expects others to.
const BOLDNESS: usize = 4;

/// How much of each weight's distance from 1 counts in shooting. The rest would take the corners
/// further than they need go, at a price in every other game.
const FIRMNESS: f64 = 0.95;

/// Those that have been levelled.
pub const BALANCES: [Balance; 8] = include!("balances.in");

/// The weights for one board and fleet.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    /// Whose fleet and touching rule it was made for.
    pub preset: Preset,
    /// Of the board that it was made on.
    pub side: u8,
    /// For each wreck that a berth touches.
    pub contact: f64,
    /// By length from 1, and then by the offsets across and along.
    pub weights: [[[f64; FURTHEST + 1]; FURTHEST + 1]; LENGTHS],
}

impl Balance {
    /// That of the same board with the most similar fleet and touching rule.
    pub(crate) fn find(rules: Rules) -> Self {
        let candidates = BALANCES.into_iter().filter(|balance| balance.size() == rules.size());
        let nearest = candidates.min_by_key(|balance| balance.count_differences(rules));
        nearest.expect("every size of board has a balance")
    }

    pub(crate) fn soften(mut self) -> Self {
        for weight in self.weights.as_flattened_mut().as_flattened_mut() {
            *weight = 1.0 + FIRMNESS * (*weight - 1.0);
        }
        self
    }

    /// A length that the balance was not made for borrows from the nearest that it was.
    pub(crate) fn weigh(&self, ship: Placement) -> f64 {
        let lengths = self.fleet().distinct_lengths();
        let length = lengths.min_by_key(|length| length.abs_diff(ship.length)).unwrap_or(1);
        let Offsets { across, along } =
            Offsets::measure(ship, self.size()).fit(length, self.size());
        self.weights[usize::from(length) - 1][across][along]
    }

    /// How much likelier than chance master is to hide a ship here.
    pub(crate) fn rate_shelter(&self, ship: Placement) -> f64 {
        [self.weigh(ship); BOLDNESS].into_iter().product()
    }

    /// The board that it was made on.
    pub fn size(&self) -> BoardSize {
        BoardSize::new(self.side).expect("a balance is made on a real board")
    }

    fn fleet(&self) -> Fleet {
        self.preset.fleet(self.size())
    }

    fn count_differences(&self, rules: Rules) -> usize {
        let ships = (1..=Fleet::LONGEST_SHIP)
            .map(|length| self.fleet().count(length).abs_diff(rules.fleet().count(length)));
        ships.sum::<usize>() + (self.preset.touching() as usize).abs_diff(rules.touching() as usize)
    }
}
