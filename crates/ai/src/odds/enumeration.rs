//! Exact counts for up to five ships: cover the hits, enumerate the first of the other ships, and
//! count the last by popcount.
//!
//! Equal ships are told apart while counting, and the totals are divided by their orderings.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::{Count, pairs};
use crate::berth_table::{BySlot, Slot};
use crate::puzzle::{Puzzle, count_orderings};

const MOST_SHIPS: usize = 5;

/// `None` if there are too many ships.
pub(super) fn count(puzzle: &Puzzle) -> Option<Count> {
    if puzzle.fleet.len() > MOST_SHIPS {
        return None;
    }
    let orderings = count_orderings(puzzle.fleet);
    let mut uses = BySlot::filled(0);
    let mut layouts = 0;
    let mut visit = |used: &[Slot], rest: &Puzzle| {
        let weight = orderings / count_orderings(rest.fleet);
        let found = count_untouched(rest, weight, &mut uses) * weight;
        used.iter().for_each(|&slot| uses[slot] += found);
        layouts += found;
        ControlFlow::Continue(())
    };
    puzzle.explain_hits(&mut Vec::new(), &mut { u64::MAX }, &mut visit).continue_value()?;
    let cells = puzzle.sum_by_cell(|slot| (uses[slot] / orderings) as f64);
    Some(Count { layouts: (layouts / orderings).into(), cells })
}

/// The layouts of a puzzle with no hits. Each berth's share of them, times `weight`, goes to `uses`.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt", "x86_64+popcnt"))]
fn count_untouched(puzzle: &Puzzle, weight: u64, uses: &mut BySlot<u64>) -> u64 {
    let mut lengths = [0; MOST_SHIPS];
    lengths.iter_mut().zip(puzzle.fleet.lengths()).for_each(|(place, length)| *place = length);
    match lengths[..puzzle.fleet.len()] {
        [] => 1,
        [only] => puzzle.open.list(only).map(|slot| uses[slot] += weight).count() as u64,
        [first, second] => count_two(puzzle, [first, second], weight, uses),
        [first, second, third] => {
            let mut layouts = 0;
            for slot in puzzle.open.list(first) {
                let found = count_two(&puzzle.fit(slot), [second, third], weight, uses);
                uses[slot] += found * weight;
                layouts += found;
            }
            layouts
        }
        _ => pairs::count(puzzle, weight, uses),
    }
}

#[inline(always)]
fn count_two(
    puzzle: &Puzzle,
    [first, second]: [u8; 2],
    weight: u64,
    uses: &mut BySlot<u64>,
) -> u64 {
    let mut layouts = 0;
    for (own, other) in [(first, second), (second, first)] {
        for slot in puzzle.open.list(own) {
            let partners =
                (puzzle.open[other] & puzzle.berth_table.compatible(slot)[other]).count();
            uses[slot] += partners * weight;
            layouts += partners;
        }
    }
    layouts / 2
}
