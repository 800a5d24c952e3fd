//! The steps of the sweep, between places in the table of counts.

use std::ops::Range;

use super::numbering::{Deduction, FleetSpan};
use crate::berth_table::Slot;

pub struct Graph<'numbering> {
    /// In the order of the sweep.
    pub layers: Vec<NodeLayer<'numbering>>,
    /// The size of the table. The first place is that of the whole board with the whole fleet.
    pub places: usize,
    /// The place of no free cell with no ships, if any edge leads there. It follows every layer.
    pub finish: Option<usize>,
    /// The nodes that are reached from an earlier row, and twice the nodes of the largest row.
    pub breadth: usize,
}

/// The nodes with one first free cell.
pub struct NodeLayer<'numbering> {
    pub places: Range<usize>,
    pub bundles: Vec<EdgeBundle<'numbering>>,
}

/// The edges that make the same of a layer's first free cell.
pub struct EdgeBundle<'numbering> {
    pub ship: Option<Slot>,
    pub deduction: &'numbering Deduction,
    pub edges: Vec<Edge>,
}

/// Leads from consecutive places to as many others.
pub struct Edge {
    /// The first place that it leads from.
    pub source: u32,
    /// The first place that it leads to.
    pub target: u32,
    /// The fleets of the places that it leads to.
    pub remaining: FleetSpan,
}
