//! The cells from which the two-cell ship can be cornered in the fewest shots.
//!
//! Its berths are the edges of a bipartite graph, and the shots that corner it are a vertex cover.
//! By König's theorem, a cell is in some minimum cover exactly when every maximum matching uses it.
//! The idea of favouring those cells is from the Broadside engine.

use battleship_engine::{Cell, CellSet, Placement};

use crate::heat::ByCell;

/// The smallest sets of cells that touch every berth.
pub struct Covers {
    pub size: usize,
    pub in_some: CellSet,
    pub in_all: CellSet,
}

impl Covers {
    pub fn find(dominoes: impl Iterator<Item = Placement>) -> Self {
        let mut matching = Matching::default();
        dominoes.for_each(|domino| matching.link(domino.cell(0), domino.cell(1)));
        // A search that fails would fail again later, and reaches only cells that are in all covers.
        let mut in_all = CellSet::EMPTY;
        for cell in matching.cells.iter() {
            let mut reached = in_all;
            if matching.partners[cell].is_none() && !matching.augment(cell, &mut reached) {
                in_all = reached;
            }
        }
        let find_partners = |cells: CellSet| -> CellSet {
            cells.iter().filter_map(|cell| matching.partners[cell]).collect()
        };
        let matched = find_partners(matching.cells);
        Self { size: matched.len() / 2, in_some: matched - find_partners(in_all), in_all }
    }
}

#[derive(Default)]
struct Matching {
    cells: CellSet,
    links: ByCell<CellSet>,
    partners: ByCell<Option<Cell>>,
}

impl Matching {
    fn link(&mut self, head: Cell, tail: Cell) {
        self.links[head] |= tail.into();
        self.links[tail] |= head.into();
        self.cells |= CellSet::from_iter([head, tail]);
        if self.partners[head].or(self.partners[tail]).is_none() {
            self.pair(head, tail);
        }
    }

    fn pair(&mut self, head: Cell, tail: Cell) {
        self.partners[head] = Some(tail);
        self.partners[tail] = Some(head);
    }

    /// Finds `cell` a new partner, if some alternating path leads from it to an unmatched cell.
    fn augment(&mut self, cell: Cell, reached: &mut CellSet) -> bool {
        while let Some(neighbour) = (self.links[cell] - *reached).first() {
            *reached |= neighbour.into();
            if self.partners[neighbour].is_none_or(|rival| self.augment(rival, reached)) {
                self.pair(cell, neighbour);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use battleship_engine::{Area, Preset};
    use proptest::prelude::*;

    use super::*;

    fn select(bits: u16) -> CellSet {
        let area = Area::around(Cell::new(1, 1), 1).grow(1, 0);
        let cells = area.intersect(Preset::Classic.rules().size().area()).cells().enumerate();
        cells.filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, cell)| cell).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn covers_are_those_found_by_brute_force(holes: [u16; 2]) {
            let water = select(!(holes[0] & holes[1]));
            let berths = Preset::Classic.rules().berths(2).iter();
            let berths = berths.filter(|berth| berth.cells.is_subset(water));
            let is_cover = |cells: &CellSet| berths.clone().all(|berth| berth.cells.overlaps(*cells));
            let mut all: Vec<CellSet> = (0..1 << 12).map(select).filter(is_cover).collect();
            let size = all.iter().map(|cells| cells.len()).min().unwrap();
            all.retain(|cells| cells.len() == size);

            let covers = Covers::find(berths.map(|berth| berth.placement));
            prop_assert_eq!(covers.size, size);
            prop_assert_eq!(covers.in_some, all.iter().copied().collect());
            prop_assert_eq!(covers.in_all, all.iter().fold(water, |common, &cells| common & cells));
        }
    }
}
