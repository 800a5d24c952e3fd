//! How good each of a player's shots was, given what they knew.

use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{Cell, CellSet, Chart, Player, Shot};
use itertools::Itertools;

use crate::session::DuelBoards;

/// A loss of chance that is only rounding.
const NEGLIGIBLE: f64 = 0.0005;

pub struct Moment {
    /// What the shooter knew.
    pub chart: Chart,
    pub shot: Shot,
    /// The cells that could still be chosen, which leaves out those already in the salvo.
    available: CellSet,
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

impl ShotRating {
    pub fn cost(self) -> f64 {
        self.best_chance - self.chance
    }

    pub fn is_best(self) -> bool {
        self.cost() < NEGLIGIBLE
    }
}

impl Moment {
    /// `None` until the odds are known. A cell that was shot before has no chance of a new hit.
    pub fn rate(&self) -> Option<ShotRating> {
        let odds = self.odds.as_ref()?;
        let chance = |cell| if self.available.contains(cell) { odds.chance(cell) } else { 0.0 };
        let best = self.available.iter().fold(self.shot.cell, |best, cell| {
            if chance(cell) > chance(best) { cell } else { best }
        });
        Some(ShotRating { chance: chance(self.shot.cell), best, best_chance: chance(best) })
    }
}

impl Analysis {
    pub fn new(duel: &DuelBoards, shooter: Player) -> Self {
        let (mut chart, mut moments) = (Chart::new(duel.rules), Vec::new());
        for volley in duel.volleys_by(shooter) {
            let before = chart.clone();
            for &shot in &volley.shots {
                moments.push(Moment {
                    chart: before.clone(),
                    shot,
                    available: chart.unknown(),
                    odds: None,
                });
                chart
                    .record(shot.cell, shot.report)
                    .expect("the engine's own reports are consistent");
            }
        }
        Self { moments }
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

/// The indexes of the three shots that gave up the most chance.
pub fn find_costliest(ratings: &[ShotRating]) -> Vec<usize> {
    let mistakes = (0..ratings.len()).filter(|&index| !ratings[index].is_best());
    mistakes
        .sorted_by(|&left, &right| ratings[right].cost().total_cmp(&ratings[left].cost()))
        .take(3)
        .collect()
}
