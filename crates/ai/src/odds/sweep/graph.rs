//! The sets of free cells that the sweep can meet, and the steps between them.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use battleship_engine::{Berth, Cell, CellSet};

use crate::berth_table::ByLength;
use crate::puzzle::Puzzle;

/// Stands for the first free cell when there is none. It sorts after every other.
const END: Cell = Cell::new(i32::MAX, 0);

/// The nodes still to be expanded, by first free cell and then by free cells, each with the most
/// ships of each length that can be left there.
type Layers = BTreeMap<Cell, HashMap<CellSet, (u32, ByLength<u8>)>>;

pub struct Edge {
    pub target: u32,
    pub ship: Option<&'static Berth>,
}

struct Node {
    /// The row of the first free cell.
    row: i32,
    edges: Range<u32>,
}

/// Nodes are numbered as they are found, and `order` lists them as the sweep meets them.
#[derive(Default)]
pub struct Graph {
    nodes: Vec<Node>,
    pub order: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    pub fn build(puzzle: &Puzzle, water: CellSet, most_nodes: usize) -> Option<Self> {
        let berths: Vec<&Berth> =
            puzzle.list_open().map(|slot| puzzle.berth_table.berth(slot)).collect();
        let mut graph = Self::default();
        let mut layers = Layers::new();
        graph.reach(
            &mut layers,
            water,
            ByLength::from_fn(|length| puzzle.fleet.count(length) as u8),
        );
        while let Some((head, layer)) = layers.pop_first() {
            let starters: Vec<_> =
                berths.iter().copied().filter(|berth| berth.placement.head == head).collect();
            for (free, (node, left)) in layer {
                let first_edge = graph.edges.len() as u32;
                if !free.is_empty() && !puzzle.hits.contains(head) {
                    let target = graph.reach(&mut layers, free - head.into(), left);
                    graph.edges.push(Edge { target, ship: None });
                }
                for &ship in starters
                    .iter()
                    .filter(|ship| left[ship.placement.length] > 0 && ship.cells.is_subset(free))
                {
                    let rest = ByLength::from_fn(|length| {
                        left[length] - u8::from(length == ship.placement.length)
                    });
                    let target = graph.reach(&mut layers, free - ship.clearance, rest);
                    graph.edges.push(Edge { target, ship: Some(ship) });
                }
                graph.nodes[node as usize].edges = first_edge..graph.edges.len() as u32;
                graph.order.push(node);
                if graph.nodes.len() > most_nodes {
                    return None;
                }
            }
        }
        Some(graph)
    }

    /// The node for some free cells, which is added if it is new.
    fn reach(&mut self, layers: &mut Layers, free: CellSet, left: ByLength<u8>) -> u32 {
        let head = free.first().unwrap_or(END);
        let (node, most) = layers.entry(head).or_default().entry(free).or_insert_with(|| {
            self.nodes.push(Node { row: head.row, edges: 0..0 });
            (self.nodes.len() as u32 - 1, left)
        });
        *most = ByLength::from_fn(|length| most[length].max(left[length]));
        *node
    }

    /// Whether no free cell is left at a node.
    pub fn is_end(&self, node: u32) -> bool {
        self.row(node) == END.row
    }

    pub fn row(&self, node: u32) -> i32 {
        self.nodes[node as usize].row
    }

    pub fn edges(&self, node: u32) -> &[Edge] {
        let Range { start, end } = self.nodes[node as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    /// Whether each node is the start, or is reached from an earlier row.
    pub fn find_entries(&self) -> Vec<bool> {
        let mut is_entry = vec![false; self.nodes.len()];
        is_entry[0] = true;
        for &node in &self.order {
            let leaving =
                self.edges(node).iter().filter(|edge| self.row(edge.target) != self.row(node));
            leaving.for_each(|edge| is_entry[edge.target as usize] = true);
        }
        is_entry
    }
}
