//! The profiles that the sweep has found and has still to expand.

use battleship_engine::{Area, Cell, CellSet};
use rustc_hash::FxHashMap;

use super::profile::{Profile, Reserve};
use crate::heat::ByCell;

/// Nodes are numbered in the order that they are found.
pub type NodeNumber = u32;

type Reserves = FxHashMap<CellSet, (NodeNumber, Reserve)>;

/// Profiles with the same free cells are joined into one node.
#[derive(Default)]
pub struct Frontier {
    /// By first free cell.
    layers: ByCell<Reserves>,
    /// The node with no free cell, once it is found.
    end: Reserves,
    nodes: NodeNumber,
}

impl Frontier {
    #[inline(always)]
    pub fn add(&mut self, Profile { free, reserve }: Profile) -> NodeNumber {
        let unused = self.nodes;
        let (node, known) = self.find_layer(free.first()).entry(free).or_insert((unused, reserve));
        *known = known.join(reserve);
        let node = *node;
        self.nodes += NodeNumber::from(node == unused);
        node
    }

    pub fn count_found(&self) -> usize {
        self.nodes as usize
    }

    /// The nodes still to be expanded whose first free cell is in an area.
    pub fn count_waiting(&self, heads: Area) -> usize {
        heads.cells().map(|head| self.layers[head].len()).sum()
    }

    /// The nodes with this first free cell, or with none. They come in the order that they were
    /// found, so that neighbours lead to neighbours in the table of counts.
    pub fn take_layer(&mut self, head: Option<Cell>) -> Vec<(NodeNumber, Profile)> {
        let layer = std::mem::take(self.find_layer(head));
        let mut nodes: Vec<_> = layer
            .into_iter()
            .map(|(free, (node, reserve))| (node, Profile { free, reserve }))
            .collect();
        nodes.sort_unstable_by_key(|&(node, _)| node);
        nodes
    }

    fn find_layer(&mut self, head: Option<Cell>) -> &mut Reserves {
        head.map_or(&mut self.end, |head| &mut self.layers[head])
    }
}
