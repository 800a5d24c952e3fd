//! Quick estimates of where the ships are.

use std::ops::ControlFlow;

use crate::atlas::{ByLength, BySlot, Slot};
use crate::puzzle::Puzzle;

/// How many steps may go into explaining the open hits. A salvo can leave very many ways.
const MOST_STEPS: u64 = 60_000;
/// Rounds of belief propagation.
const ROUNDS: usize = 2;
/// Keeps a berth alive that the estimate, being only an estimate, would rule out.
const LEAST_ROOM: f64 = 1e-6;

/// For each open berth, the number of ships expected on it.
pub struct Beliefs {
    /// Of the ships that have been hit.
    pub damaged: BySlot<f64>,
    pub untouched: BySlot<f64>,
}

/// `None` if the hits have no explanation, or too many.
pub fn estimate(puzzle: &Puzzle, preferences: &BySlot<f64>) -> Option<Beliefs> {
    if puzzle.hits.is_empty() {
        return Some(Beliefs {
            damaged: BySlot::filled(0.0),
            untouched: propagate(puzzle, preferences),
        });
    }
    explain(puzzle, preferences)
}

/// Explains the hits exactly, and takes the untouched ships as independent of each other.
fn explain(puzzle: &Puzzle, preferences: &BySlot<f64>) -> Option<Beliefs> {
    let (mut damaged, mut untouched, mut total) = (BySlot::filled(0.0), BySlot::filled(0.0), 0.0);
    let mut visit = |used: &[Slot], rest: &Puzzle| {
        let weight =
            used.iter().map(|&slot| preferences[slot]).product::<f64>() * rest.bound_layouts();
        used.iter().for_each(|&slot| damaged[slot] += weight);
        for length in rest.fleet.distinct_lengths() {
            let share = weight * rest.fleet.count(length) as f64 / rest.open[length].count() as f64;
            rest.open.list(length).for_each(|slot| untouched[slot] += share * preferences[slot]);
        }
        total += weight;
        ControlFlow::Continue(())
    };
    puzzle.explain_hits(&mut Vec::new(), &mut { MOST_STEPS }, &mut visit).continue_value()?;
    for slot in puzzle.list_open() {
        damaged[slot] /= total;
        untouched[slot] /= total;
    }
    (total > 0.0).then_some(Beliefs { damaged, untouched })
}

/// The joint odds of untouched ships by loopy belief propagation: a berth is less likely the more
/// it would take from the other ships.
fn propagate(puzzle: &Puzzle, preferences: &BySlot<f64>) -> BySlot<f64> {
    // For a ship of each length, the chance that it leaves each berth free.
    let mut room = ByLength::from_fn(|_| BySlot::filled(1.0));
    let lengths = puzzle.fleet.distinct_lengths();
    let mut weights = BySlot::filled(0.0);
    for _ in 0..ROUNDS {
        for sender in lengths.clone() {
            for receiver in lengths
                .clone()
                .filter(|&receiver| receiver != sender || puzzle.fleet.count(sender) > 1)
            {
                let total = weigh(puzzle, preferences, &room, sender, Some(receiver), &mut weights);
                for slot in puzzle.open.list(receiver) {
                    let rivals =
                        (puzzle.open[sender] - puzzle.atlas.compatible(slot)[sender]).indexes();
                    let taken: f64 = rivals
                        .map(|index| weights[Slot { length: sender, index: index as u8 }])
                        .sum();
                    room[sender][slot] = (1.0 - taken / total).max(LEAST_ROOM);
                }
            }
        }
    }
    for length in lengths {
        let scale = puzzle.fleet.count(length) as f64
            / weigh(puzzle, preferences, &room, length, None, &mut weights);
        puzzle.open.list(length).for_each(|slot| weights[slot] *= scale);
    }
    weights
}

/// Weighs the berths of one ship by the room that the others leave, except for one ship of the
/// length `ignored`. Returns the total.
fn weigh(
    puzzle: &Puzzle,
    preferences: &BySlot<f64>,
    room: &ByLength<BySlot<f64>>,
    length: u8,
    ignored: Option<u8>,
    weights: &mut BySlot<f64>,
) -> f64 {
    let others = [Some(length), ignored]
        .into_iter()
        .flatten()
        .try_fold(puzzle.fleet, battleship_engine::Fleet::without);
    let others: Vec<u8> = others.unwrap_or_default().lengths().collect();
    let weigh_slot = |slot| {
        weights[slot] =
            preferences[slot] * others.iter().map(|&other| room[other][slot]).product::<f64>();
        weights[slot]
    };
    puzzle.open.list(length).map(weigh_slot).sum()
}
