//! Exact counts for many ships: a broken-profile dynamic programme, run forward and backward.
//!
//! The sweep takes the first free cell and makes it water or the head of a ship. A node is the set
//! of cells still free, and has a place in one table of counts for each fleet that could remain.

mod builder;
mod choice;
mod frontier;
mod graph;
mod numbering;
mod paths;
mod profile;

use std::collections::BTreeMap;

use self::builder::GraphBuilder;
use self::numbering::Numbering;
use self::paths::{PathCount, count_paths};
use super::Count;
use crate::berth_table::BySlot;
use crate::heat::Heat;
use crate::puzzle::Puzzle;

const MOST_NODES: usize = 700_000;
/// Nodes times fleets, which is what the time follows.
const MOST_WORK: usize = 70_000_000;
/// The graph's breadth times fleets, which is what the memory follows.
const MOST_HELD: usize = 18_000_000;

/// `None` if that would take more than one of `shares` of the time, or too much memory.
pub(super) fn count(puzzle: &Puzzle, shares: usize) -> Option<Count> {
    if puzzle.bound_layouts() >= u64::MAX as f64 {
        return None;
    }
    if !puzzle.hits.is_subset(puzzle.find_open_cells()) {
        return Some(Count::default());
    }
    let numbering = Numbering::new(puzzle.fleet);
    let most_nodes = MOST_NODES.min(MOST_WORK / numbering.fleets()) / shares;
    let graph = GraphBuilder::new(puzzle, &numbering, most_nodes).build()?;
    if graph.breadth * numbering.fleets() > MOST_HELD {
        return None;
    }
    let Some(PathCount { layouts, uses }) = count_paths(&graph) else {
        return Some(Count::default());
    };
    Some(Count { layouts: layouts.into(), cells: sum_by_cell(puzzle, &uses) })
}

/// Adds the berths in the order of their cells, which fixes how the largest sums are rounded.
fn sum_by_cell(puzzle: &Puzzle, uses: &BySlot<u64>) -> Heat {
    let berths: BTreeMap<_, _> =
        puzzle.list_open().map(|slot| (puzzle.berth_table.berth(slot).cells, uses[slot])).collect();
    let mut sums = Heat::default();
    berths.into_iter().for_each(|(cells, layouts)| sums.add(cells, layouts as f64));
    sums
}
