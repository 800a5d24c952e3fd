use serde::{Deserialize, Serialize};

use crate::{Cell, Chart, DuelError, Layout, Placement};

/// What a shooter is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The cell is water.
    Miss,
    /// The cell is part of a ship that is still afloat.
    Hit,
    /// The cell is part of this sunk ship.
    Sunk(Placement),
}

/// A shot that has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Where it landed.
    pub cell: Cell,
    /// The cell as it stands after the shot.
    pub report: Report,
    /// Whether it destroyed a part, which a repeated shot never does.
    pub did_damage: bool,
}

/// One player's board under fire: the hidden ships, and the chart of what shots have shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waters {
    layout: Layout,
    chart: Chart,
}

impl Waters {
    /// A board that has not been shot at.
    pub fn new(mut layout: Layout) -> Self {
        layout.sea.repair();
        Self { chart: Chart::new(layout.rules()), layout }
    }

    /// The ships.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What shots have shown.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Fires at a cell. One that was shot before is reported as it stands.
    pub fn shoot(&mut self, cell: Cell) -> Result<Shot, DuelError> {
        let shot = self.layout.strike(cell);
        self.chart.record(cell, shot.report).map(|()| shot)
    }
}

impl Layout {
    /// The reports of a volley, which stops at the shot that sinks the last ship.
    pub(super) fn answer(&mut self, cells: &[Cell]) -> Vec<Report> {
        let strike_while_afloat = |&cell: &Cell| {
            self.ships().iter().any(|ship| !ship.is_sunk()).then(|| self.strike(cell).report)
        };
        cells.iter().map_while(strike_while_afloat).collect()
    }

    fn strike(&mut self, cell: Cell) -> Shot {
        let impact = self.sea.strike(cell);
        let report = match impact.map(|impact| self.ships()[impact.index]) {
            None => Report::Miss,
            Some(ship) if ship.is_sunk() => Report::Sunk(ship.placement()),
            Some(_) => Report::Hit,
        };
        Shot { cell, report, did_damage: impact.is_some_and(|impact| impact.is_fresh) }
    }
}
