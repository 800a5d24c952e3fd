//! What the coach makes of a duel's shots.

use std::fmt;

use battleship_ai::{Coach, Judgement, Level, Reason};
use battleship_engine::{ByPlayer, Player};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::session::SessionView;

/// Fewer say nothing of a player.
pub(super) const FEWEST_SHOTS: usize = 8;

/// One for each shot of each player.
pub type Judgements = ByPlayer<Vec<Judgement>>;

/// The mean accuracy of a game's shots, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Accuracy(pub f64);

/// One player's shooting in a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub accuracy: Accuracy,
    /// About how many shots all the poorer choices cost.
    pub cost: f64,
    /// `None` if no mistake had a reason.
    pub habit: Option<CostlyHabit>,
}

/// The kind of mistake that cost most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostlyHabit {
    pub reason: Reason,
    /// In shots.
    pub cost: f64,
}

impl Appraisal {
    /// `None` if too few shots were fired to tell.
    pub fn new(judgements: &[Judgement]) -> Option<Self> {
        let find_reason = |judgement: &Judgement| Some(judgement.mistake?.reason);
        let add_up = |reason| {
            let alike =
                judgements.iter().filter(|judgement| find_reason(judgement) == Some(reason));
            CostlyHabit { reason, cost: alike.map(|judgement| judgement.estimate_cost()).sum() }
        };
        let habits = judgements.iter().filter_map(find_reason).map(add_up);
        Some(Self {
            accuracy: Accuracy::measure(judgements)?,
            cost: judgements.iter().map(|judgement| judgement.estimate_cost()).sum(),
            habit: habits.max_by(|left, right| left.cost.total_cmp(&right.cost)),
        })
    }
}

impl Accuracy {
    /// `None` if too few shots were fired to tell.
    pub fn measure(judgements: &[Judgement]) -> Option<Self> {
        let accuracy = Self::average(judgements.iter().map(|judgement| Self(judgement.accuracy)));
        accuracy.filter(|_| judgements.len() >= FEWEST_SHOTS)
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
