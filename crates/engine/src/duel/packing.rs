//! Decides whether a fleet fits into some free cells, and finds a random way to make it fit.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{Berth, Cell, CellSet, Fleet, Placement, Rules, Touching};

/// Enough that a preset, whose tightest accepts one draw in 4,000, never runs out in practice.
const UNIFORM_DRAWS: u32 = 200_000;

pub(super) struct Packer {
    rules: Rules,
    dead_ends: HashSet<(Fleet, CellSet)>,
}

impl Packer {
    pub fn new(rules: Rules) -> Self {
        Self { rules, dead_ends: HashSet::new() }
    }

    /// An exhaustive search: the first free cell is either the head of some ship, or water.
    pub fn can_fit(&mut self, fleet: Fleet, free: CellSet) -> bool {
        let Some(shortest) = fleet.distinct_lengths().next_back() else { return true };
        let free = free.keep_runs(shortest);
        let Some(head) = free.first() else { return false };
        if !self.has_enough_space(fleet, free) || self.dead_ends.contains(&(fleet, free)) {
            return false;
        }
        let fits = self.can_start_at(head, fleet, free) || self.can_fit(fleet, free - head.into());
        if !fits {
            self.dead_ends.insert((fleet, free));
        }
        fits
    }

    /// Every layout is equally likely, unless they are too rare to be drawn by chance.
    /// Draws only the berths on `water`, which makes the layouts of a small area less rare.
    pub fn deal(
        &mut self,
        water: CellSet,
        fleet: Fleet,
        free: CellSet,
        random: &mut impl Rng,
    ) -> Option<Vec<Placement>> {
        if !self.can_fit(fleet, free) {
            return None;
        }
        let uniform = self.draw_uniformly(water, fleet, free, random).next();
        uniform.or_else(|| self.fit_one_by_one(fleet, free, random))
    }

    /// The legal layouts among some blind draws of the berths on `water`.
    pub fn draw_uniformly(
        &self,
        water: CellSet,
        fleet: Fleet,
        free: CellSet,
        random: &mut impl Rng,
    ) -> impl Iterator<Item = Vec<Placement>> {
        let list_berths = |length| {
            self.rules.berths(length).iter().filter(|berth| berth.cells.is_subset(water)).collect()
        };
        let choices: Vec<Vec<&Berth>> = fleet.lengths().map(list_berths).collect();
        (0..UNIFORM_DRAWS).filter_map(move |_| draw(&choices, free, random))
    }

    fn can_start_at(&mut self, head: Cell, fleet: Fleet, free: CellSet) -> bool {
        fleet.distinct_lengths().any(|length| {
            let berths = self.rules.berths(length);
            berths[berths.partition_point(|berth| berth.placement.head < head)..]
                .iter()
                .take_while(|berth| berth.placement.head == head)
                .any(|berth| self.can_use(berth, fleet, free))
        })
    }

    fn can_use(&mut self, berth: &Berth, fleet: Fleet, free: CellSet) -> bool {
        berth.cells.is_subset(free)
            && fleet
                .without(berth.placement.length)
                .is_some_and(|rest| self.can_fit(rest, free - berth.clearance))
    }

    /// Ships never share a cell. Stricter rules keep them from sharing a side, or a corner. A ship
    /// of n parts has 3n + 1 sides and 2n + 2 corners, and the free cells must have as many in all.
    fn has_enough_space(&self, fleet: Fleet, free: CellSet) -> bool {
        let enough = match self.rules.touching() {
            Touching::Any => fleet.parts() <= free.len(),
            Touching::Corners => 3 * fleet.parts() + fleet.len() <= free.count_sides(),
            Touching::None => 2 * (fleet.parts() + fleet.len()) <= free.count_corners(),
        };
        enough && fleet.distinct_lengths().all(|length| !free.keep_runs(length).is_empty())
    }

    fn fit_one_by_one(
        &mut self,
        mut fleet: Fleet,
        mut free: CellSet,
        random: &mut impl Rng,
    ) -> Option<Vec<Placement>> {
        fleet
            .lengths()
            .map(|length| {
                let mut berths = self.rules.berths(length).to_vec();
                berths.shuffle(random);
                let berth = berths.iter().find(|berth| self.can_use(berth, fleet, free))?;
                fleet = fleet.without(length)?;
                free -= berth.clearance;
                Some(berth.placement)
            })
            .collect()
    }
}

/// Draws every ship blindly, and keeps the layout only if all of it is legal.
fn draw(
    choices: &[Vec<&Berth>],
    mut free: CellSet,
    random: &mut impl Rng,
) -> Option<Vec<Placement>> {
    let mut drawn = [None; Fleet::MOST_SHIPS];
    for (berths, placement) in choices.iter().zip(&mut drawn) {
        let berth = berths.choose(random).filter(|berth| berth.cells.is_subset(free))?;
        free -= berth.clearance;
        *placement = Some(berth.placement);
    }
    Some(drawn.into_iter().flatten().collect())
}
