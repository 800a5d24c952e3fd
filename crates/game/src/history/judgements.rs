//! What the coach makes of a duel's shots.

use std::fmt;

use battleship_ai::{Coach, Judgement, Level};
use battleship_engine::{ByPlayer, Player};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::session::SessionView;

/// One for each shot of each player.
pub type Judgements = ByPlayer<Vec<Judgement>>;

/// The mean accuracy of a game's shots, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Accuracy(pub f64);

impl Accuracy {
    /// `None` if no shot was fired.
    pub fn measure(judgements: &[Judgement]) -> Option<Self> {
        Self::average(judgements.iter().map(|judgement| Self(judgement.accuracy)))
    }

    pub fn average(accuracies: impl ExactSizeIterator<Item = Self>) -> Option<Self> {
        let count = accuracies.len();
        (count > 0).then(|| Self(accuracies.map(|accuracy| accuracy.0).sum::<f64>() / count as f64))
    }
}

/// Rounded down, so that 100% is a game without a flaw.
impl fmt::Display for Accuracy {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(text, "{}%", (100.0 * self.0).floor())
    }
}

/// Expert and master set the standard. They may also have known habits that the coach does not.
pub fn judge_shots(view: &SessionView, shooter: Player) -> Vec<Judgement> {
    let Some(duel) = view.duel() else { return Vec::new() };
    if view.seats.occupant(shooter).level().is_some_and(Level::learns) {
        return duel.shots_by(shooter).map(|_| Judgement::BEST).collect();
    }
    let coach = Coach::new(duel.rules);
    let volleys = duel.retrace(shooter).flat_map(|(chart, volley)| {
        coach.judge(&chart, &volley.shots.iter().map(|shot| shot.cell).collect_vec())
    });
    volleys.collect()
}
