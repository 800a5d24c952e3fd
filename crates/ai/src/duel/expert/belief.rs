//! Quick estimates of where the ships are.

use std::ops::ControlFlow;

use battleship_engine::Fleet;

use crate::berth_table::{ByLength, BySlot, Slot, Slots};
use crate::puzzle::Puzzle;

/// How many steps may go into explaining the open hits. A salvo can leave very many ways.
const MOST_STEPS: u64 = 60_000;

/// For each open berth, the number of ships expected on it.
pub type Beliefs = BySlot<f64>;

/// Explains the hits exactly, and takes the untouched ships as nearly independent of each other.
/// `None` if the hits have no explanation, or too many.
pub fn estimate(puzzle: &Puzzle, preferences: &BySlot<f64>) -> Option<Beliefs> {
    let mut untouched = Untouched::new(puzzle, preferences);
    let mut beliefs = Beliefs::filled(0.0);
    let mut total = 0.0;
    let mut visit = |used: &[Slot], rest: &Puzzle| {
        if untouched.has_room_for(rest) {
            let preference: f64 = used.iter().map(|&slot| preferences[slot]).product();
            let weight = preference * rest.bound_layouts() * untouched.estimate_fit(rest.fleet);
            used.iter().for_each(|&slot| beliefs[slot] += weight);
            untouched.add(rest, weight);
            total += weight;
        }
        ControlFlow::Continue(())
    };
    puzzle.explain_hits(&mut Vec::new(), &mut { MOST_STEPS }, &mut visit).continue_value()?;
    untouched.count_into(&mut beliefs);
    puzzle.list_open().for_each(|slot| beliefs[slot] /= total);
    (total > 0.0).then_some(beliefs)
}

/// Adds up where the untouched ships lie. An explanation of the hits blocks few berths, so it is
/// quicker to credit them all and to note which were blocked.
struct Untouched {
    berths: Slots,
    /// A berth is less likely the more it would take from the other ships.
    weights: BySlot<f64>,
    /// For each two lengths, the share of their pairs of berths that don't clash.
    harmony: ByLength<ByLength<f64>>,
    totals: ByLength<f64>,
    credited: ByLength<f64>,
    blocked: BySlot<f64>,
}

impl Untouched {
    fn new(puzzle: &Puzzle, preferences: &BySlot<f64>) -> Self {
        let clear = puzzle.find_clear();
        let mut weights = preferences.clone();
        let harmony = ByLength::from_fn(|length| crowd(puzzle, &clear, length, &mut weights));
        let berths = Slots::from_fn(|length| {
            let possible = clear.list(length).filter(|&slot| weights[slot] > 0.0);
            possible.map(|slot| usize::from(slot.index)).collect()
        });
        Self {
            totals: weights.sum_by_length(&berths),
            credited: ByLength::default(),
            blocked: BySlot::filled(0.0),
            berths,
            weights,
            harmony,
        }
    }

    fn has_room_for(&self, rest: &Puzzle) -> bool {
        let free = self.berths.intersect(&rest.open);
        rest.fleet.distinct_lengths().all(|length| free[length].count() > 0)
    }

    /// The chance that ships on independent berths would not clash.
    fn estimate_fit(&self, fleet: Fleet) -> f64 {
        let pairs = fleet.lengths().enumerate().flat_map(|(index, length)| {
            fleet.lengths().take(index).map(move |other| self.harmony[length][other])
        });
        pairs.product()
    }

    /// Spreads the ships that one explanation of the hits leaves over the berths that it leaves.
    fn add(&mut self, rest: &Puzzle, weight: f64) {
        let blocked = self.berths.subtract(&rest.open);
        for length in rest.fleet.distinct_lengths() {
            let lost = self.weights.sum(blocked.list(length));
            let share = weight * rest.fleet.count(length) as f64 / (self.totals[length] - lost);
            self.credited[length] += share;
            blocked.list(length).for_each(|slot| self.blocked[slot] += share);
        }
    }

    fn count_into(&self, beliefs: &mut Beliefs) {
        for slot in self.berths.list_all() {
            beliefs[slot] = self.weights[slot] * (self.credited[slot.length] - self.blocked[slot]);
        }
    }
}

/// Weighs each clear berth of one length by the room that it leaves the other ships. Returns the
/// share of their berths that it leaves on average.
fn crowd(puzzle: &Puzzle, clear: &Slots, length: u8, weights: &mut BySlot<f64>) -> ByLength<f64> {
    let others: Vec<u8> = puzzle.fleet.without(length).unwrap_or_default().lengths().collect();
    let mut pairs = ByLength::<f64>::default();
    for slot in clear.list(length) {
        let rest = puzzle.open.intersect(puzzle.berth_table.compatible(slot));
        let room = ByLength::from_fn(|other| rest[other].count() as f64);
        others.iter().for_each(|&other| weights[slot] *= room[other]);
        pairs = ByLength::from_fn(|other| pairs[other] + room[other]);
    }
    let count_pairs = |other| (clear[length].count() * puzzle.open[other].count()) as f64;
    ByLength::from_fn(|other| pairs[other] / count_pairs(other))
}
