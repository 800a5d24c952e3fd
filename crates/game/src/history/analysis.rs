//! Each of a player's shots beside the odds of its moment.

use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{Cell, CellSet, Chart, DuelView, Player, Shot, Volley};
use itertools::Itertools;

pub struct Moment {
    /// What the shooter knew.
    pub chart: Chart,
    pub shot: Shot,
    /// The other cells of its salvo, which it is not measured against.
    pub companions: CellSet,
    pub odds: Option<Arc<Odds>>,
}

#[derive(Clone, Copy)]
pub struct ShotRating {
    pub chance: f64,
    pub best: Cell,
    pub best_chance: f64,
}

pub struct Analysis {
    pub moments: Vec<Moment>,
}

impl Moment {
    /// `None` until the odds are known. A cell that was shot before has no chance of a new hit.
    pub fn rate(&self) -> Option<ShotRating> {
        let odds = self.odds.as_ref()?;
        let available = self.chart.unknown() - self.companions;
        let chance = |cell| if available.contains(cell) { odds.chance(cell) } else { 0.0 };
        let best = available.iter().fold(self.shot.cell, |best, cell| {
            if chance(cell) > chance(best) { cell } else { best }
        });
        Some(ShotRating { chance: chance(self.shot.cell), best, best_chance: chance(best) })
    }
}

impl Analysis {
    pub fn new(duel: &DuelView, shooter: Player) -> Self {
        let list_moments = |(chart, volley): (Chart, &Volley)| {
            let salvo: CellSet = volley.shots.iter().map(|shot| shot.cell).collect();
            let open_moment = |&shot: &Shot| Moment {
                chart: chart.clone(),
                shot,
                companions: salvo - shot.cell.into(),
                odds: None,
            };
            volley.shots.iter().map(open_moment).collect_vec()
        };
        Self { moments: duel.retrace(shooter).flat_map(list_moments).collect() }
    }

    /// A chart whose odds are missing, that of moment `first` if it is one.
    pub fn find_pending(&self, first: usize) -> Option<&Chart> {
        self.moments
            .get(first)
            .into_iter()
            .chain(&self.moments)
            .find(|moment| moment.odds.is_none())
            .map(|moment| &moment.chart)
    }

    pub fn accept(&mut self, chart: &Chart, odds: &Arc<Odds>) {
        self.moments
            .iter_mut()
            .filter(|moment| moment.chart == *chart)
            .for_each(|moment| moment.odds = Some(Arc::clone(odds)));
    }

    /// Every rating, once all are in.
    pub fn conclude(&self) -> Option<Vec<ShotRating>> {
        self.moments.iter().map(Moment::rate).collect()
    }

    pub fn count_hits(&self) -> usize {
        self.moments.iter().filter(|moment| moment.shot.did_damage).count()
    }
}
