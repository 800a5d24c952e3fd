//! The strongest shooter: quick estimates early on, and a search once few layouts remain.

mod belief;
mod cover;
mod layouts;
mod rollout;

use battleship_engine::{CellSet, Chart};

use super::first_of;
use super::habits::Habits;
use crate::atlas::{BySlot, LENGTHS};
use crate::heat::Heat;
use crate::puzzle::Puzzle;

/// Games are lost hunting the smallest ship, so an untouched ship counts for more than its chance.
/// These are the weights of the lengths from 1.
const URGENCY: [f64; LENGTHS] = [1.0, 3.0, 1.7, 1.0, 1.0];
const URGENCY_WITH_SINGLES: [f64; LENGTHS] = [4.0, 1.6, 1.2, 1.0, 1.0];
/// With ships of one cell afloat, it pays to finish off a ship that has been hit before hunting on.
const URGENCY_OF_FINISHING: [f64; LENGTHS] = [1.0, 0.4, 0.4, 0.4, 0.4];

/// The best cells among `available`. The other unknown cells are already part of this salvo.
pub fn shortlist(chart: &Chart, available: CellSet, habits: &Habits) -> CellSet {
    let reused = habits.recall_layout(chart) & available;
    let aimed = chart.unknown() - available;
    first_of(habits.list_puzzles(chart).map(|puzzle| {
        // Nothing corners a ship of one cell, so while one is afloat the cover is of no use.
        let has_singles = puzzle.fleet.count(1) > 0;
        let cover = if has_singles {
            CellSet::EMPTY
        } else {
            cover::find_cover_cells(&puzzle, aimed | puzzle.hits)
        };
        let heat = score(&puzzle, aimed, cover, &habits.preferences);
        let is_free_to_search = aimed.is_empty() && reused.is_empty();
        match is_free_to_search.then(|| layouts::list(&puzzle)).flatten() {
            Some(layouts) => rollout::search(&puzzle, &layouts, &habits.preferences, &heat, cover),
            None => heat.find_hottest(first_of([reused, available])),
        }
    }))
}

/// Scores each cell by its chance of a hit, and by how much it helps to corner the smallest ships.
fn score(puzzle: &Puzzle, aimed: CellSet, cover: CellSet, preferences: &BySlot<f64>) -> Heat {
    let mut heat = Heat::default();
    let Some(beliefs) = belief::estimate(puzzle, preferences) else { return heat };
    let urgency = match puzzle.fleet.count(1) {
        0 => URGENCY,
        _ if puzzle.hits.is_empty() => URGENCY_WITH_SINGLES,
        _ => URGENCY_OF_FINISHING,
    };
    for slot in puzzle.list_open() {
        let cells = puzzle.atlas.berth(slot).cells;
        let hunt = beliefs.untouched[slot] * urgency[usize::from(slot.length) - 1];
        let hunt = if cells.overlaps(aimed) { 0.0 } else { hunt };
        heat.add(cells, beliefs.damaged[slot] + hunt);
    }
    cover.iter().for_each(|cell| heat[cell] *= f64::from(cover::FAVOUR));
    heat
}
