//! Lists every layout of a puzzle that has few.

use std::ops::ControlFlow;

use crate::atlas::Slot;
use crate::puzzle::Puzzle;

pub const MOST_SHIPS: usize = 5;
/// For [`Puzzle::bound_layouts`], which overcounts.
const MOST_LAYOUTS: u64 = 12_000;

/// The ships of one layout after another, unless there are too many.
pub fn list(puzzle: &Puzzle) -> Option<Vec<Slot>> {
    let mut bound = 0.0;
    let mut add_bound = |_: &[Slot], rest: &Puzzle| {
        bound += rest.bound_layouts();
        if bound > MOST_LAYOUTS as f64 || puzzle.fleet.len() > MOST_SHIPS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    puzzle.explain_hits(&mut Vec::new(), &mut { MOST_LAYOUTS }, &mut add_bound).continue_value()?;
    let mut layouts = Vec::new();
    let mut add_layouts = |used: &[Slot], rest: &Puzzle| {
        complete(rest, &mut used.to_vec(), None, &mut layouts);
        ControlFlow::Continue(())
    };
    puzzle
        .explain_hits(&mut Vec::new(), &mut { u64::MAX }, &mut add_layouts)
        .continue_value()
        .map(|()| layouts)
}

/// Equal ships are fitted in the order of their berths, so that each layout appears once.
fn complete(
    puzzle: &Puzzle,
    ships: &mut Vec<Slot>,
    previous: Option<Slot>,
    layouts: &mut Vec<Slot>,
) {
    let Some(length) = puzzle.fleet.distinct_lengths().next() else {
        return layouts.extend_from_slice(ships);
    };
    let is_in_order = |slot: &Slot| {
        previous.is_none_or(|previous| previous.length != length || previous.index < slot.index)
    };
    for slot in puzzle.open.list(length).filter(is_in_order) {
        ships.push(slot);
        if puzzle.fleet.len() == 1 {
            layouts.extend_from_slice(ships);
        } else {
            complete(&puzzle.fit(slot), ships, Some(slot), layouts);
        }
        ships.pop();
    }
}
