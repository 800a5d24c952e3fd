//! What master believes of each berth before the network has its say.

pub mod balance;
mod favourites;
pub mod offsets;
mod styles;

use battleship_engine::{Berth, Chart, Rules, Touching};

pub use self::balance::Balance;
pub use self::favourites::{Favourites, Likeness};
use self::styles::Styles;
use super::habits::Habits;
use crate::berth_table::{BerthTable, BySlot};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub struct Prior {
    weights: BySlot<f64>,
    contact: f64,
    styles: Styles,
}

impl Prior {
    pub fn new(rules: Rules, balance: &Balance, habits: &Habits) -> Self {
        let berth_table = BerthTable::open(rules);
        let mut weights = weigh_habits(rules, habits);
        for slot in berth_table.select(|_| true).list_all() {
            weights[slot] *= balance.weigh(berth_table.berth(slot).placement);
        }
        Self { styles: Styles::new(rules, &weights), contact: balance.contact, weights }
    }

    /// How much likelier than chance a ship is on each berth, given the wrecks so far.
    pub fn weigh(&self, chart: &Chart, puzzle: &Puzzle) -> BySlot<f64> {
        let mut weights = self.weights.clone();
        for wreck in chart.wrecks() {
            let surroundings = Berth::new(wreck, Touching::None).clearance;
            let touches = |slot: &_| puzzle.berth_table.berth(*slot).cells.overlaps(surroundings);
            puzzle.list_open().filter(touches).for_each(|slot| weights[slot] *= self.contact);
        }
        let mut weights = self.styles.apply(&weights, chart, puzzle);
        weights.normalise(&puzzle.find_clear());
        weights
    }
}

/// How much likelier than chance a ship is on each berth, by what has been learnt alone.
pub fn weigh_habits(rules: Rules, habits: &Habits) -> BySlot<f64> {
    let berth_table = BerthTable::open(rules);
    let mut weights = habits.preferences.clone();
    let slots = berth_table.select(|_| true);
    for length in rules.fleet().distinct_lengths() {
        let favourites = Favourites::learn(rules, length, &habits.fleets);
        for slot in slots.list(length) {
            weights[slot] *= favourites.weigh(berth_table.berth(slot).placement);
        }
    }
    weights
}
