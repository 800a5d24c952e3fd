use std::collections::VecDeque;

use battleship_engine::{Cell, Chart, DuelError, Report, Rules};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// With those that were corrected, and those still pending.
pub const MOST_MARKS: usize = 1000;

/// What the other player says of a shot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Call {
    Miss,
    Hit,
    Sunk,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook {
    /// In the order made. A later mark on a cell corrects an earlier one.
    marks: Vec<(Cell, Report)>,
    chart: Chart,
    /// The calls that have not been checked against the marks yet.
    pub pending: VecDeque<(Cell, Call)>,
}

impl From<Report> for Call {
    fn from(report: Report) -> Self {
        match report {
            Report::Miss => Self::Miss,
            Report::Hit => Self::Hit,
            Report::Sunk(_) => Self::Sunk,
        }
    }
}

impl Notebook {
    pub fn new(rules: Rules) -> Self {
        Self { marks: Vec::new(), chart: Chart::new(rules), pending: VecDeque::new() }
    }

    pub fn rules(&self) -> Rules {
        self.chart.rules()
    }

    pub fn marks(&self) -> &[(Cell, Report)] {
        &self.marks
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn count_entries(&self) -> usize {
        self.marks.len() + self.pending.len()
    }

    /// The notebook with one more mark, if the rules allow that report there.
    pub fn add(&self, cell: Cell, report: Report) -> Result<Self, DuelError> {
        let marks = [&self.marks[..], &[(cell, report)]].concat();
        Ok(Self { chart: draw_chart(self.rules(), &marks)?, marks, pending: self.pending.clone() })
    }

    /// Takes back the latest call or mark, and returns its cell.
    pub fn undo(&mut self) -> Option<Cell> {
        if let Some((cell, _)) = self.pending.pop_back() {
            return Some(cell);
        }
        let (cell, _) = self.marks.pop()?;
        self.chart =
            draw_chart(self.rules(), &self.marks).expect("these marks were accepted before");
        Some(cell)
    }
}

fn draw_chart(rules: Rules, marks: &[(Cell, Report)]) -> Result<Chart, DuelError> {
    let mut chart = Chart::new(rules);
    let latest = marks.iter().rev().unique_by(|(cell, _)| cell);
    let mut standing = latest.collect_vec().into_iter().rev();
    standing.try_for_each(|&(cell, report)| chart.record(cell, report)).map(|()| chart)
}
