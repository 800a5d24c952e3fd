//! Checks a call against the marks, and counts the odds after it. That can take a while.

use std::cmp::Reverse;

use battleship_ai::{Odds, Position, PositionError};
use battleship_engine::{Cell, Chart, Gunnery, Mark, Report};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::notebook::{Call, Notebook};

/// The marks so far, and the call that is next to be checked if there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enquiry {
    notebook: Notebook,
    call: Option<(Cell, Call)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Finding {
    /// For the marks as they are, unless no layout fits them.
    Advice(Option<Box<Advice>>),
    /// What the call may mean, the likeliest first. There is at least one.
    Readings(Vec<Reading>),
    Objection(Cell, Objection),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub report: Report,
    pub advice: Advice,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advice {
    /// A huge custom fleet may have too few layouts for a sample to find.
    pub odds: Option<Odds>,
    /// Under the salvo rule, the cells to fire at, the best first.
    pub salvo: Vec<Cell>,
}

/// Why no layout fits a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    MarkedAlready,
    PartOfWreck,
    BesideWreck,
    /// Every layout has a ship on the cell.
    Occupied,
    /// A hit there would have been a sinking.
    WouldSink,
    /// No ship afloat fits over the cell and the hits around it.
    NoRoom,
    /// No ship afloat has only that cell left to hit.
    NothingFinished,
    /// The ship itself would fit.
    NoRoomForOthers,
}

impl Reading {
    pub fn count_layouts(&self) -> u128 {
        self.advice.odds.as_ref().map_or(0, Odds::layouts)
    }
}

impl Advice {
    pub fn find_best_shot(&self) -> Option<Cell> {
        self.odds.as_ref()?.best()
    }

    /// `None` if no layout fits the chart.
    fn work_out(chart: &Chart) -> Option<Self> {
        let odds = match Position::from(chart).count_odds() {
            Err(PositionError::Impossible) => return None,
            outcome => outcome.ok(),
        };
        let salvo = odds.as_ref().map(|odds| choose_salvo(chart, odds)).unwrap_or_default();
        Some(Self { odds, salvo })
    }
}

impl Enquiry {
    pub fn new(notebook: &Notebook) -> Self {
        let mut notebook = notebook.clone();
        let call = std::mem::take(&mut notebook.pending).pop_front();
        Self { notebook, call }
    }

    pub fn answer(&self) -> Finding {
        let Some((cell, call)) = self.call else {
            return Finding::Advice(Advice::work_out(self.notebook.chart()).map(Box::new));
        };
        match (self.notebook.chart().mark(cell), call) {
            (Mark::Sunk, _) => Finding::Objection(cell, Objection::PartOfWreck),
            (Mark::Miss, Call::Miss) | (Mark::Hit, Call::Hit) => {
                Finding::Objection(cell, Objection::MarkedAlready)
            }
            _ => match self.list_readings(cell, call) {
                readings if readings.is_empty() => {
                    Finding::Objection(cell, self.explain(cell, call))
                }
                readings => Finding::Readings(readings),
            },
        }
    }

    fn list_readings(&self, cell: Cell, call: Call) -> Vec<Reading> {
        let read = |(report, chart)| Some(Reading { report, advice: Advice::work_out(&chart)? });
        let readings = self.list_reports(cell, call).into_iter().filter_map(read);
        readings.sorted_by_key(|reading| Reverse(reading.count_layouts())).collect()
    }

    /// Those that the call could stand for, leaving the ships afloat aside, each with its chart.
    fn list_reports(&self, cell: Cell, call: Call) -> Vec<(Report, Chart)> {
        let chart = self.notebook.chart();
        let rules = self.notebook.rules();
        let struck = chart.hits() | cell.into();
        let berths = chart.afloat().distinct_lengths().flat_map(|length| rules.berths(length));
        let wrecks = berths.filter(|berth| {
            berth.cells.contains(cell)
                && berth.clearance & struck == berth.cells
                && !chart.wrecks().any(|wreck| berth.clearance.overlaps(wreck.area().into()))
        });
        let reports = match call {
            Call::Miss => vec![Report::Miss],
            Call::Hit => vec![Report::Hit],
            Call::Sunk => wrecks.map(|berth| Report::Sunk(berth.placement)).collect(),
        };
        let add = |report| Some((report, self.notebook.add(cell, report).ok()?.chart().clone()));
        reports.into_iter().filter_map(add).collect()
    }

    fn explain(&self, cell: Cell, call: Call) -> Objection {
        let reports = self.list_reports(cell, call);
        let has_berth = |(_, chart): &(Report, Chart)| {
            let mut berths =
                chart.afloat().distinct_lengths().flat_map(|length| chart.berths(length));
            berths.any(|berth| berth.cells.contains(cell))
        };
        match call {
            Call::Miss => Objection::Occupied,
            _ if self.notebook.chart().excluded().contains(cell) => Objection::BesideWreck,
            Call::Sunk if reports.is_empty() => Objection::NothingFinished,
            Call::Hit if !self.list_readings(cell, Call::Sunk).is_empty() => Objection::WouldSink,
            Call::Hit if !reports.iter().any(has_berth) => Objection::NoRoom,
            _ => Objection::NoRoomForOthers,
        }
    }
}

/// The likeliest cells, as many as a whole fleet fires.
fn choose_salvo(chart: &Chart, odds: &Odds) -> Vec<Cell> {
    let rules = chart.rules();
    let shots = if rules.gunnery() == Gunnery::Salvo { rules.fleet().len() } else { 0 };
    let cells = chart.unknown().iter().filter(|&cell| odds.chance(cell) > 0.0);
    cells
        .sorted_by(|&left, &right| odds.chance(right).total_cmp(&odds.chance(left)))
        .take(shots)
        .collect()
}
