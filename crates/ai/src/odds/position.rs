use std::collections::BTreeMap;

use battleship_engine::{Area, Berth, Cell, CellSet, Chart, Fleet, Mark, Rules};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Count, Odds, enumeration, sampling, sweep};
use crate::puzzle::Puzzle;

/// Why a position has no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum PositionError {
    /// The marks contradict the rules.
    #[error("no layout of the fleet fits this position")]
    Impossible,
    /// The fleet is too large to count, and sampling found no layout either.
    #[error("this fleet is too large to count, and sampling found no layout that fits")]
    Elusive,
}

/// What is known of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    unknown: CellSet,
    hits: CellSet,
    sunk: CellSet,
    /// The ships afloat, if it is known which ships the sunk cells are.
    afloat: Option<Fleet>,
}

impl Position {
    /// A board of marks. Where sunk ships touch, every way to tell them apart is counted.
    pub fn new(rules: Rules, mark: impl Fn(Cell) -> Mark) -> Self {
        let select =
            |wanted| rules.size().area().cells().filter(|&cell| mark(cell) == wanted).collect();
        Self {
            rules,
            unknown: select(Mark::Unknown),
            hits: select(Mark::Hit),
            sunk: select(Mark::Sunk),
            afloat: None,
        }
    }

    /// Counts every layout that fits. Only a custom fleet can be too large for that, and is sampled.
    pub fn count_odds(&self) -> Result<Odds, PositionError> {
        let cases = self.afloat.map_or_else(|| self.identify_wrecks(), |afloat| vec![(afloat, 1)]);
        let beside_wrecks = self
            .sunk
            .iter()
            .flat_map(|cell| self.rules.touching().clearance(Area::around(cell, 0)));
        let water = (self.unknown | self.hits) - beside_wrecks.collect();
        let mut total = Count::default();
        let mut is_exact = true;
        for &(fleet, ways) in &cases {
            let puzzle = Puzzle::new(self.rules, fleet, water, self.hits);
            let exact = enumeration::count(&puzzle).or_else(|| sweep::count(&puzzle, cases.len()));
            is_exact &= exact.is_some();
            total.add(&exact.unwrap_or_else(|| sampling::estimate(&puzzle, cases.len())), ways);
        }
        match total.layouts {
            0 if is_exact => Err(PositionError::Impossible),
            0 => Err(PositionError::Elusive),
            _ => Ok(Odds {
                count: total,
                unknown: self.unknown,
                struck: self.hits | self.sunk,
                is_exact,
            }),
        }
    }

    /// Each fleet that could be afloat, with the number of ways that the rest covers the sunk cells.
    fn identify_wrecks(&self) -> Vec<(Fleet, u64)> {
        let mut pending = BTreeMap::from([((self.sunk, self.rules.fleet()), 1)]);
        let mut cases = Vec::new();
        while let Some(((uncovered, fleet), ways)) = pending.pop_last() {
            let Some(head) = uncovered.first() else {
                cases.push((fleet, ways));
                continue;
            };
            let berths = fleet.distinct_lengths().flat_map(|length| self.rules.berths(length));
            for wreck in berths.filter(|berth| {
                berth.placement.head == head && self.could_be_wreck(berth, uncovered)
            }) {
                let rest = fleet.without(wreck.placement.length).unwrap_or_default();
                *pending.entry((uncovered - wreck.cells, rest)).or_default() += ways;
            }
        }
        cases
    }

    fn could_be_wreck(&self, berth: &Berth, uncovered: CellSet) -> bool {
        berth.cells.is_subset(uncovered)
            && !(berth.clearance - berth.cells).overlaps(self.sunk | self.hits)
    }
}

impl From<&Chart> for Position {
    fn from(chart: &Chart) -> Self {
        Self { afloat: Some(chart.afloat()), ..Self::new(chart.rules(), |cell| chart.mark(cell)) }
    }
}
