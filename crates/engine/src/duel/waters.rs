use crate::{Cell, Chart, DuelError, Layout, Placement};

/// What a shooter is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// The cell is water.
    Miss,
    /// The cell is part of a ship that is still afloat.
    Hit,
    /// The cell is part of this sunk ship.
    Sunk(Placement),
}

/// A shot that has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(super) layout: Layout,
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
        let impact = self.layout.sea.strike(cell);
        let report = match impact.map(|impact| self.layout.ships()[impact.index]) {
            None => Report::Miss,
            Some(ship) if ship.is_sunk() => Report::Sunk(ship.placement()),
            Some(_) => Report::Hit,
        };
        self.chart.record(cell, report)?;
        Ok(Shot { cell, report, did_damage: impact.is_some_and(|impact| impact.is_fresh) })
    }
}
