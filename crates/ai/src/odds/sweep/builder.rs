//! Finds every node and edge of the sweep.

use battleship_engine::{Area, BoardSize, Cell};

use super::choice::HeadChoice;
use super::frontier::{Frontier, NodeNumber};
use super::graph::{Edge, EdgeBundle, Graph, NodeLayer};
use super::numbering::{FleetNumber, NO_SHIPS, Numbering};
use super::profile::{Profile, Reserve, ShipSet};
use crate::puzzle::Puzzle;

/// Where a node's places begin.
#[derive(Clone, Copy, Default)]
struct Allotment {
    first_place: u32,
    first_fleet: FleetNumber,
}

impl Allotment {
    fn locate(self, fleet: FleetNumber) -> u32 {
        self.first_place + u32::from(fleet - self.first_fleet)
    }
}

pub struct GraphBuilder<'puzzle> {
    puzzle: &'puzzle Puzzle,
    numbering: &'puzzle Numbering,
    most_nodes: usize,
    frontier: Frontier,
    /// By node.
    allotments: Vec<Allotment>,
    places: usize,
    /// Their edges lead to nodes, because a node has no places until its layer is reached.
    layers: Vec<NodeLayer<'puzzle>>,
}

impl<'puzzle> GraphBuilder<'puzzle> {
    pub fn new(puzzle: &'puzzle Puzzle, numbering: &'puzzle Numbering, most_nodes: usize) -> Self {
        let ships = ShipSet::select(puzzle.fleet, |_| true);
        let reserve = Reserve { ships, fleets: numbering.whole_fleet() };
        let mut frontier = Frontier::default();
        frontier.add(Profile { free: puzzle.find_open_cells(), reserve });
        Self {
            puzzle,
            numbering,
            most_nodes,
            frontier,
            allotments: Vec::new(),
            places: 0,
            layers: Vec::new(),
        }
    }

    /// `None` if there are too many nodes.
    pub fn build(mut self) -> Option<Graph<'puzzle>> {
        let mut entries = 0;
        let mut largest_row = 0;
        for row in list_rows() {
            entries += self.frontier.count_waiting(row);
            let nodes = row.cells().map(|head| self.add_layer(head)).sum::<Option<usize>>()?;
            largest_row = largest_row.max(nodes);
        }
        let end = self.frontier.take_layer(None);
        let is_finish = |(_, profile): &(_, Profile)| profile.reserve.fleets.contains(NO_SHIPS);
        let finish = end.iter().any(is_finish).then_some(self.places);
        self.allot_places(&end);
        self.aim_edges_at_places();
        let breadth = entries + end.len() + 2 * largest_row;
        Some(Graph { layers: self.layers, places: self.places, finish, breadth })
    }

    /// Returns how many nodes it has, unless they lead to too many.
    fn add_layer(&mut self, head: Cell) -> Option<usize> {
        let nodes = self.frontier.take_layer(Some(head));
        if !nodes.is_empty() {
            let first_place = self.places;
            self.allot_places(&nodes);
            let choices = HeadChoice::list(self.puzzle, self.numbering, head);
            let bundles =
                choices.iter().map(|choice| self.follow(choice, &nodes)).collect::<Option<_>>()?;
            self.layers.push(NodeLayer { places: first_place..self.places, bundles });
        }
        Some(nodes.len())
    }

    fn allot_places(&mut self, nodes: &[(NodeNumber, Profile)]) {
        self.allotments.resize(self.frontier.count_found(), Allotment::default());
        for (node, profile) in nodes {
            let fleets = profile.reserve.fleets;
            self.allotments[*node as usize] =
                Allotment { first_place: self.places as u32, first_fleet: fleets.start };
            self.places += fleets.numbers().len();
        }
    }

    /// The edges of one choice from a layer's nodes, unless they lead to too many.
    fn follow(
        &mut self,
        choice: &HeadChoice<'puzzle>,
        nodes: &[(NodeNumber, Profile)],
    ) -> Option<EdgeBundle<'puzzle>> {
        let mut edges = Vec::with_capacity(nodes.len());
        for &(node, profile) in nodes {
            let Some(next) = choice.apply(profile) else { continue };
            let target = self.frontier.add(next);
            let remaining = next.reserve.fleets;
            if !remaining.numbers().is_empty() {
                let source =
                    self.allotments[node as usize].locate(choice.deduction.undo(remaining.start));
                edges.push(Edge { source, target, remaining });
            }
        }
        edges.shrink_to_fit();
        let bundle = EdgeBundle { ship: choice.ship, deduction: choice.deduction, edges };
        (self.frontier.count_found() <= self.most_nodes).then_some(bundle)
    }

    fn aim_edges_at_places(&mut self) {
        let bundles = self.layers.iter_mut().flat_map(|layer| &mut layer.bundles);
        bundles.flat_map(|bundle| &mut bundle.edges).for_each(|edge| {
            edge.target = self.allotments[edge.target as usize].locate(edge.remaining.start);
        });
    }
}

fn list_rows() -> impl Iterator<Item = Area> {
    let Area { first, last } = BoardSize::LARGEST.area();
    (first.row..=last.row)
        .map(move |row| Area::new(Cell::new(row, first.column), Cell::new(row, last.column)))
}
