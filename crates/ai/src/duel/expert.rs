//! The strongest shooter: quick estimates early on, and a search once few layouts remain.

mod belief;
mod cover;
mod rollout;

use std::ops::ControlFlow;

use battleship_engine::{CellSet, Chart};

use super::first_of;
use super::habits::Habits;
use crate::atlas::{ByLength, BySlot, Slot};
use crate::heat::Heat;
use crate::puzzle::Puzzle;

/// How many steps may go into explaining the open hits. A salvo can leave very many ways.
const MOST_STEPS: u64 = 60_000;

pub fn tune(index: usize) -> f64 {
    static VALUES: std::sync::OnceLock<Vec<f64>> = std::sync::OnceLock::new();
    VALUES.get_or_init(|| {
        std::env::var("TUNE")
            .unwrap_or("1,3,1.7,1,1.2,0.1,4000,20000,1,1.3,1".into())
            .split(',')
            .map(|value| value.parse().unwrap())
            .collect()
    })[index]
}

/// The best cells among `available`. The other unknown cells are already part of this salvo.
pub fn shortlist(chart: &Chart, available: CellSet, habits: &Habits) -> CellSet {
    let reused = habits.recall_layout(chart) & available;
    let candidates = first_of([reused, available]);
    let aimed = chart.unknown() - available;
    let best = habits.list_puzzles(chart).map(|puzzle| {
        let is_alone = aimed.is_empty() && reused.is_empty();
        let searched = is_alone
            .then(|| rollout::search(&puzzle, chart.unknown(), &habits.preferences))
            .flatten();
        searched.unwrap_or_else(|| {
            estimate(&puzzle, aimed, &habits.preferences).find_hottest(candidates)
        })
    });
    first_of(best)
}

/// Scores each cell by its chance of a hit, and by how much it helps to corner the smallest ship.
fn estimate(puzzle: &Puzzle, aimed: CellSet, preferences: &BySlot<f64>) -> Heat {
    let is_hunting = puzzle.hits.is_empty();
    let Some(Beliefs { damaged, untouched }) = (if is_hunting {
        Some(Beliefs {
            damaged: BySlot::filled(0.0),
            untouched: belief::propagate(puzzle, preferences),
        })
    } else {
        explain(puzzle, preferences)
    }) else {
        return Heat::default();
    };
    let urgency =
        ByLength::from_fn(|length| if length < 5 { tune(usize::from(length) - 1) } else { 1.0 });
    let mut heat = Heat::default();
    for slot in puzzle.list_open() {
        let cells = puzzle.atlas.berth(slot).cells;
        let weight = if is_hunting {
            urgency[slot.length]
        } else {
            tune(5) * (1.0 + tune(10) * (urgency[slot.length] - 1.0))
        };
        heat.add(
            cells,
            damaged[slot] + if cells.overlaps(aimed) { 0.0 } else { untouched[slot] * weight },
        );
    }
    let dominoes = puzzle
        .open
        .list(2)
        .map(|slot| puzzle.atlas.berth(slot))
        .filter(|berth| !berth.cells.overlaps(aimed | puzzle.hits));
    let bonus = if is_hunting { tune(4) } else { tune(9) };
    cover::find_cover_cells(dominoes.map(|berth| berth.placement))
        .iter()
        .for_each(|cell| heat[cell] *= bonus);
    heat
}

struct Beliefs {
    damaged: BySlot<f64>,
    untouched: BySlot<f64>,
}

/// The chance of each cell under a ship that has been hit, or `None` if the hits can't be explained.
/// The hits are explained exactly; the untouched ships are taken as independent of each other.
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
