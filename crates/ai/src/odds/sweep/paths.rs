//! Counts the paths through the graph that use up the fleet. Each is one layout.
//!
//! The table first gets the paths from the start to each place. Then, a layer at a time from the
//! last, those give way to the paths from each place to the finish.

use multiversion::multiversion;

use super::graph::{EdgeBundle, Graph, NodeLayer};
use crate::berth_table::BySlot;

pub struct PathCount {
    pub layouts: u64,
    /// The layouts that use each berth.
    pub uses: BySlot<u64>,
}

/// `None` if the graph has no finish.
pub fn count_paths(graph: &Graph) -> Option<PathCount> {
    let finish = graph.finish?;
    let mut table = vec![0; graph.places];
    table[0] = 1;
    graph.layers.iter().for_each(|layer| carry_forward(layer, &mut table));
    let layouts = table[finish];
    table[finish..].fill(0);
    table[finish] = 1;
    let mut uses = BySlot::filled(0);
    graph.layers.iter().rev().for_each(|layer| carry_back(layer, &mut table, &mut uses));
    Some(PathCount { layouts, uses })
}

#[multiversion(targets("x86_64+avx2"))]
fn carry_forward(layer: &NodeLayer, table: &mut [u64]) {
    let (earlier, later) = table.split_at_mut(layer.places.end);
    for bundle in &layer.bundles {
        for edge in &bundle.edges {
            let targets = &mut later[edge.target as usize - earlier.len()..];
            let sources = &earlier[edge.source as usize..];
            let mask = bundle.deduction.mask(edge.remaining);
            for ((target, source), mask) in targets.iter_mut().zip(sources).zip(mask) {
                *target += source & mask;
            }
        }
    }
}

fn carry_back(layer: &NodeLayer, table: &mut [u64], uses: &mut BySlot<u64>) {
    let mut onward = vec![0; layer.places.len()];
    for bundle in &layer.bundles {
        let layouts = gather_onward(bundle, layer.places.start, table, &mut onward);
        if let Some(slot) = bundle.ship {
            uses[slot] = layouts;
        }
    }
    table[layer.places.clone()].copy_from_slice(&onward);
}

/// Adds the paths that begin with a bundle to `onward`, which stands for the places from
/// `first_place` on. Returns the layouts that use the bundle.
#[multiversion(targets("x86_64+avx2"))]
fn gather_onward(
    bundle: &EdgeBundle,
    first_place: usize,
    table: &[u64],
    onward: &mut [u64],
) -> u64 {
    let mut layouts = 0;
    for edge in &bundle.edges {
        let sums = &mut onward[edge.source as usize - first_place..];
        let sources = &table[edge.source as usize..];
        let targets = &table[edge.target as usize..];
        let mask = bundle.deduction.mask(edge.remaining);
        for (((sum, source), target), mask) in sums.iter_mut().zip(sources).zip(targets).zip(mask) {
            *sum += target & mask;
            layouts += source * (target & mask);
        }
    }
    layouts
}
