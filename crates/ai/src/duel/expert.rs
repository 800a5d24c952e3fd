//! How expert and master shoot: estimates of where the ships are, weighed by a trained network.

pub mod algebra;
mod belief;
pub mod cell_chances;
mod cover;
mod lattice;
pub mod network;
pub mod survey;

use battleship_engine::{CellSet, Chart};

use self::network::TRAINED;
use self::survey::Survey;
use super::first_of;
use super::habits::Habits;
use crate::berth_table::BySlot;
use crate::heat::Heat;
use crate::puzzle::Puzzle;

/// Scores closer than this differ only by rounding, as those of mirrored cells do.
const TIE: f32 = 1e-4;

/// The best cells among `available`. The other unknown cells are already part of this salvo.
/// `weigh` says how much likelier than chance a ship is on each berth.
pub fn shortlist(
    chart: &Chart,
    available: CellSet,
    habits: &Habits,
    weigh: impl Fn(&Puzzle) -> BySlot<f64>,
) -> CellSet {
    let reused = habits.recall_layout(chart);
    let aimed = chart.unknown() - available;
    let surveys = habits
        .list_puzzles(chart)
        .filter_map(|puzzle| Survey::take(&puzzle, &weigh(&puzzle), aimed));
    first_of(surveys.map(|survey| {
        let Survey { possible, targets, .. } = survey;
        find_best(&survey, first_of([reused & targets, reused & possible, targets]))
    }))
}

/// The chance of a ship on each cell, as nearly as it is known at once.
pub fn estimate_chances(puzzle: &Puzzle) -> Option<Heat> {
    let beliefs = belief::estimate(puzzle, &BySlot::filled(1.0))?;
    Some(puzzle.sum_by_cell(|slot| beliefs[slot]))
}

fn find_best(survey: &Survey, candidates: CellSet) -> CellSet {
    let scores = TRAINED.score(survey, &TRAINED.activate(survey));
    let scored = survey.cells.iter().zip(scores).filter(|&(&cell, _)| candidates.contains(cell));
    let best = scored.clone().map(|(_, score)| score).fold(f32::MIN, f32::max);
    scored.filter(|&(_, score)| score >= best - TIE).map(|(&cell, _)| cell).collect()
}
