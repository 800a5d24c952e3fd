//! Estimates for fleets too large to count, by sequential importance sampling: each ship goes to a
//! random open berth, and the layout weighs as much as the product of the choices there were.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use super::Count;
use crate::berth_table::{BySlot, Slot};
use crate::puzzle::{Puzzle, count_orderings};

const SAMPLES: usize = 600_000;

/// Takes one of `shares` of the samples. They are always the same, so a position has one answer.
pub(super) fn estimate(puzzle: &Puzzle, shares: usize) -> Count {
    let samples = SAMPLES.div_ceil(shares);
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut uses = BySlot::filled(0.0);
    let mut layouts = 0.0;
    let mut ships = Vec::new();
    for _ in 0..samples {
        ships.clear();
        if let Some(weight) = draw(*puzzle, &mut ships, &mut random) {
            ships.iter().for_each(|&slot| uses[slot] += weight);
            layouts += weight;
        }
    }
    let mean = (layouts / samples as f64).ceil() as u128;
    let scale = mean as f64 / layouts.max(f64::MIN_POSITIVE);
    Count { layouts: mean, cells: puzzle.sum_by_cell(|slot| uses[slot] * scale) }
}

fn draw(mut puzzle: Puzzle, ships: &mut Vec<Slot>, random: &mut impl Rng) -> Option<f64> {
    let mut weight = 1.0;
    let mut fit_one = |puzzle: &Puzzle, choices: &mut dyn Iterator<Item = Slot>, count: usize| {
        let slot = choices.nth(random.random_range(0..count.max(1)))?;
        ships.push(slot);
        weight *= count as f64;
        Some(puzzle.fit(slot))
    };
    while let Some(mut suspects) = puzzle.list_suspects() {
        let count = suspects.clone().count();
        puzzle = fit_one(&puzzle, &mut suspects, count)?;
    }
    let orderings = count_orderings(puzzle.fleet);
    for length in puzzle.fleet.lengths() {
        puzzle =
            fit_one(&puzzle, &mut puzzle.open.list(length), puzzle.open[length].count() as usize)?;
    }
    Some(weight / orderings as f64)
}
