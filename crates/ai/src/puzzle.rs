//! Ships that remain to be fitted to what is known of a board.

use std::ops::ControlFlow;

use battleship_engine::{CellSet, Chart, Fleet, Rules};

use crate::berth_table::{BerthTable, Slot, Slots};
use crate::heat::Heat;

#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub berth_table: &'static BerthTable,
    pub fleet: Fleet,
    /// The hits that no ship has been fitted over yet.
    pub hits: CellSet,
    /// Where a ship could still lie.
    pub open: Slots,
}

impl Puzzle {
    pub fn new(rules: Rules, fleet: Fleet, water: CellSet, hits: CellSet) -> Self {
        let berth_table = BerthTable::open(rules);
        let open = berth_table.select(|berth| {
            fleet.count(berth.placement.length) > 0 && berth.could_float(water, hits)
        });
        Self { berth_table, fleet, hits, open }
    }

    /// What is left once one of the ships lies on `slot`.
    #[inline(always)]
    pub fn fit(&self, slot: Slot) -> Self {
        Self {
            berth_table: self.berth_table,
            fleet: self.fleet.without(slot.length).unwrap_or_default(),
            hits: self.hits - self.berth_table.berth(slot).cells,
            open: self.open.intersect(self.berth_table.compatible(slot)),
        }
    }

    /// Whether a ship on `slot` would have been hit.
    pub fn is_damaged(&self, slot: Slot) -> bool {
        self.berth_table.berth(slot).cells.overlaps(self.hits)
    }

    /// The open berths with no hit on them.
    pub fn find_clear(&self) -> Slots {
        self.hits
            .iter()
            .fold(self.open, |clear, hit| clear.subtract(self.berth_table.covering(hit)))
    }

    /// Every open berth for the remaining ships.
    pub fn list_open(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        list(self.fleet, self.open)
    }

    /// The cells of the open berths.
    pub fn find_open_cells(&self) -> CellSet {
        self.list_open().map(|slot| self.berth_table.berth(slot).cells).collect()
    }

    /// For each cell, the sum over the open berths that cover it.
    pub fn sum_by_cell(&self, weigh: impl Fn(Slot) -> f64) -> Heat {
        let mut sums = Heat::default();
        self.list_open().for_each(|slot| sums.add(self.berth_table.berth(slot).cells, weigh(slot)));
        sums
    }

    /// The berths that could account for the first hit, unless every hit is accounted for.
    pub fn list_suspects(&self) -> Option<impl Iterator<Item = Slot> + Clone + use<>> {
        Some(list(self.fleet, self.open.intersect(self.berth_table.covering(self.hits.first()?))))
    }

    /// Visits each way to put ships under all the hits, with the ships used and what is left.
    /// Stops early if `visit` does, or when `steps` runs out.
    pub fn explain_hits(
        &self,
        used: &mut Vec<Slot>,
        steps: &mut u64,
        visit: &mut impl FnMut(&[Slot], &Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        spend(steps)?;
        let Some(mut suspects) = self.list_suspects() else { return visit(used, self) };
        if self.hits.len() > self.fleet.parts() {
            return ControlFlow::Continue(());
        }
        suspects.try_for_each(|slot| {
            used.push(slot);
            let flow = self.fit(slot).explain_hits(used, steps, visit);
            used.pop();
            flow
        })
    }

    /// How many ways the remaining ships could lie if they did not get in each other's way.
    pub fn bound_layouts(&self) -> f64 {
        let ways: f64 =
            self.fleet.lengths().map(|length| self.open[length].count() as f64).product();
        ways / count_orderings(self.fleet) as f64
    }
}

impl From<&Chart> for Puzzle {
    fn from(chart: &Chart) -> Self {
        Self::new(chart.rules(), chart.afloat(), chart.open_water(), chart.hits())
    }
}

/// Takes one step out of a budget.
fn spend(steps: &mut u64) -> ControlFlow<()> {
    steps.checked_sub(1).map_or(ControlFlow::Break(()), |rest| {
        *steps = rest;
        ControlFlow::Continue(())
    })
}

/// How many ways there are to tell a fleet's equal ships apart.
pub fn count_orderings(fleet: Fleet) -> u64 {
    fleet.distinct_lengths().flat_map(|length| 1..=fleet.count(length) as u64).product()
}

fn list(fleet: Fleet, slots: Slots) -> impl Iterator<Item = Slot> + Clone {
    fleet.distinct_lengths().flat_map(move |length| slots.list(length))
}
