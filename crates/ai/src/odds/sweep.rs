//! Exact counts for many ships: a broken-profile dynamic programme, run backward and forward.
//!
//! The sweep takes the first free cell and makes it water or the head of a ship. A node is the set
//! of cells still free, and holds one count for each fleet that could remain. The backward counts
//! are kept only where the sweep enters a row, and worked out again for each row on the way forward.

mod graph;

use std::collections::{BTreeMap, HashMap};

use battleship_engine::{CellSet, Fleet};
use multiversion::multiversion;

use self::graph::{Edge, Graph};
use super::Count;
use crate::berth_table::ByLength;
use crate::puzzle::Puzzle;

const MOST_NODES: usize = 700_000;
/// Nodes times fleets, which is what the time follows.
const MOST_WORK: usize = 70_000_000;
/// The counts held at once, of eight bytes each.
const MOST_HELD: usize = 18_000_000;

type Counts = Box<[u64]>;

/// Numbers the parts of a fleet in mixed radix, from 0 for no ships to the whole fleet.
struct Numbering {
    strides: ByLength<usize>,
    /// For each length, all ones at the fleets that have such a ship, and zeros elsewhere.
    masks: ByLength<Vec<u64>>,
    everything: Vec<u64>,
    width: usize,
}

/// `None` if that would take more than one of `shares` of the time, or too much memory.
pub(super) fn count(puzzle: &Puzzle, shares: usize) -> Option<Count> {
    if puzzle.bound_layouts() >= u64::MAX as f64 {
        return None;
    }
    let numbering = Numbering::new(puzzle.fleet);
    let water = puzzle.find_open_cells();
    if !puzzle.hits.is_subset(water) {
        return Some(Count::default());
    }
    let graph = Graph::build(puzzle, water, MOST_NODES.min(MOST_WORK / numbering.width) / shares)?;
    let rows: Vec<&[u32]> =
        graph.order.chunk_by(|&first, &second| graph.row(first) == graph.row(second)).collect();
    let is_entry = graph.find_entries();
    let held = is_entry.iter().filter(|&&is_entry| is_entry).count()
        + 2 * rows.iter().map(|row| row.len()).max()?;
    (held * numbering.width <= MOST_HELD).then(|| run(&graph, &numbering, &rows, &is_entry))
}

impl Numbering {
    fn new(fleet: Fleet) -> Self {
        let mut width = 1;
        let strides = ByLength::from_fn(|length| {
            let stride = width;
            width *= fleet.count(length) + 1;
            stride
        });
        let has_ship = |number: usize, length| {
            !(number / strides[length]).is_multiple_of(fleet.count(length) + 1)
        };
        let masks = ByLength::from_fn(|length| {
            (0..width).map(|number| u64::MAX * u64::from(has_ship(number, length))).collect()
        });
        Self { strides, masks, everything: vec![u64::MAX; width], width }
    }

    /// How far an edge lowers the number of the fleet, and the mask of the fleets from that number up.
    #[inline(always)]
    fn describe(&self, edge: &Edge) -> (usize, &[u64]) {
        let Some(length) = edge.ship.map(|ship| ship.placement.length) else {
            return (0, &self.everything);
        };
        (self.strides[length], &self.masks[length][self.strides[length]..])
    }

    fn create_counts(&self) -> Counts {
        vec![0; self.width].into()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn run(graph: &Graph, numbering: &Numbering, rows: &[&[u32]], is_entry: &[bool]) -> Count {
    // The ways to finish from each node, and the ways to get to it, by the fleet that remains there.
    let mut onward = vec![Counts::default(); graph.order.len()];
    let mut behind = onward.clone();
    for row in rows.iter().rev() {
        count_onward(graph, numbering, row, &mut onward);
        row.iter()
            .filter(|&&node| !is_entry[node as usize])
            .for_each(|&node| onward[node as usize] = Counts::default());
    }
    let whole_fleet = numbering.width - 1;
    let layouts = onward[0][whole_fleet];
    behind[0] = numbering.create_counts();
    behind[0][whole_fleet] = 1;
    let mut uses = HashMap::<CellSet, u64>::new();
    for row in rows {
        count_onward(graph, numbering, row, &mut onward);
        for &node in *row {
            let ways = std::mem::take(&mut behind[node as usize]);
            for edge in graph.edges(node) {
                let target = edge.target as usize;
                let found =
                    push_forward(numbering, edge, &ways, &mut behind[target], &onward[target]);
                if let Some(ship) = edge.ship {
                    *uses.entry(ship.cells).or_default() += found;
                }
            }
            onward[node as usize] = Counts::default();
        }
    }
    let mut count = Count { layouts: layouts.into(), ..Count::default() };
    BTreeMap::from_iter(uses)
        .into_iter()
        .for_each(|(cells, found)| count.cells.add(cells, found as f64));
    count
}

/// Fills in the onward counts that one row lacks.
#[inline(always)]
fn count_onward(graph: &Graph, numbering: &Numbering, row: &[u32], onward: &mut [Counts]) {
    for &node in row.iter().rev() {
        if !onward[node as usize].is_empty() {
            continue;
        }
        let mut counts = numbering.create_counts();
        counts[0] = u64::from(graph.is_end(node));
        for edge in graph.edges(node) {
            let (stride, mask) = numbering.describe(edge);
            for ((count, later), mask) in
                counts[stride..].iter_mut().zip(&onward[edge.target as usize]).zip(mask)
            {
                *count += later & mask;
            }
        }
        onward[node as usize] = counts;
    }
}

/// Carries the ways to get to a node along one edge, and returns the layouts that use that edge.
#[inline(always)]
fn push_forward(
    numbering: &Numbering,
    edge: &Edge,
    ways: &[u64],
    behind: &mut Counts,
    onward: &[u64],
) -> u64 {
    if behind.is_empty() {
        *behind = numbering.create_counts();
    }
    let (stride, mask) = numbering.describe(edge);
    let mut found = 0;
    for (((ways, mask), behind), onward) in ways[stride..].iter().zip(mask).zip(behind).zip(onward)
    {
        *behind += ways & mask;
        found += (ways & mask) * onward;
    }
    found
}
