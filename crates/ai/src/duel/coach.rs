//! How good a shot was, given what the shooter knew. Whether it hit plays no part.

use battleship_engine::{Cell, CellSet, Chart, Rules};
use serde::{Deserialize, Serialize};

use super::mistake::Mistake;
use super::{Duellist, expert};
use crate::heat::Heat;
use crate::puzzle::Puzzle;
use crate::{Level, Position};

/// The least share of the best chance that earns each grade.
const GRADES: [(f64, Grade); 3] =
    [(0.97, Grade::Best), (0.7, Grade::Good), (0.3, Grade::Inaccurate)];
/// Up to about this many layouts are counted. More leave so much room that the estimate is close.
const MOST_LAYOUTS: f64 = 5e6;
/// A smaller chance is what rounding has left of none.
const NO_CHANCE: f64 = 1e-9;

/// The shots that are lost for each that is missed by a small margin. `docs/figures.md` sets
/// the resulting costs beside the levels' mean games.
const LEAST_COST: f64 = 0.3;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// Among the likeliest, or a choice of [`Level::Expert`] or [`Level::Master`].
    Best,
    /// Nearly as likely.
    Good,
    /// Clearly less likely.
    Inaccurate,
    /// Far less likely, or hopeless.
    Blunder,
}

/// What the coach makes of one shot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Its chance as a share of the best that was passed over, from 0 to 1. A best shot has 1.
    pub accuracy: f64,
    /// The accuracy in a word.
    pub grade: Grade,
    /// Only a mistake has one, and not every mistake.
    pub mistake: Option<Mistake>,
    /// The likeliest cell that was passed over, unless the shot was as good.
    pub better: Option<Cell>,
}

/// Judges the shots of a duel.
#[derive(Clone, Debug)]
pub struct Coach {
    advisers: [Duellist; 2],
}

impl Grade {
    /// Whether it is worse than good.
    pub fn is_mistake(self) -> bool {
        self > Self::Good
    }

    fn award(accuracy: f64) -> Self {
        let earned = GRADES.into_iter().find(|&(least, _)| accuracy >= least);
        earned.map_or(Self::Blunder, |(_, grade)| grade)
    }
}

impl Judgement {
    /// That of a shot that could not have been better.
    pub const BEST: Self = Self { accuracy: 1.0, grade: Grade::Best, mistake: None, better: None };

    /// About how many shots longer it made the game. One that could not hit is a whole shot lost.
    pub fn estimate_cost(self) -> f64 {
        let shortfall = 1.0 - self.accuracy;
        shortfall * (LEAST_COST + (1.0 - LEAST_COST) * shortfall.powi(4))
    }
}

impl Coach {
    /// A coach that knows nothing of whoever hid the fleet.
    pub fn new(rules: Rules) -> Self {
        Self { advisers: [Level::Expert, Level::Master].map(|level| Duellist::new(level, rules)) }
    }

    /// One judgement for each of the shots that were fired together. They are judged as a set: their
    /// order makes no difference, and none is measured against a cell that another fired at.
    pub fn judge(&self, chart: &Chart, shots: &[Cell]) -> Vec<Judgement> {
        let salvo: CellSet = shots.iter().copied().collect();
        let chances = find_chances(chart);
        let passed_over = chart.unknown() - salvo;
        let best =
            passed_over.iter().max_by(|&left, &right| chances[left].total_cmp(&chances[right]));
        let best_chance = best.map_or(NO_CHANCE, |best| chances[best].max(NO_CHANCE));
        let endorsed: CellSet =
            self.advisers.iter().map(|adviser| find_endorsed(adviser, chart, salvo)).collect();
        let judge_shot = |&cell: &Cell| {
            let chance = if chart.unknown().contains(cell) { chances[cell] } else { 0.0 };
            let accuracy = chance.max(0.0) / best_chance;
            let is_forced = best_chance <= NO_CHANCE && shots.len() > 1;
            match Grade::award(accuracy) {
                grade if grade == Grade::Best || is_forced || endorsed.contains(cell) => {
                    Judgement::BEST
                }
                grade => {
                    let mistake =
                        grade.is_mistake().then(|| Mistake::find(chart, cell, best)).flatten();
                    Judgement { accuracy, grade, mistake, better: best }
                }
            }
        };
        shots.iter().map(judge_shot).collect()
    }
}

fn find_chances(chart: &Chart) -> Heat {
    let puzzle = Puzzle::from(chart);
    let estimate = || expert::estimate_chances(&puzzle);
    let count = || {
        let odds = Position::from(chart).count_odds().ok()?;
        let mut chances = Heat::default();
        chart.unknown().iter().for_each(|cell| chances[cell] = odds.chance(cell));
        Some(chances)
    };
    (puzzle.bound_layouts() > MOST_LAYOUTS)
        .then(estimate)
        .flatten()
        .or_else(count)
        .unwrap_or_default()
}

/// The cells of a salvo that an adviser could have begun its own with, in any order.
fn find_endorsed(adviser: &Duellist, chart: &Chart, salvo: CellSet) -> CellSet {
    let mut beginnings = vec![CellSet::EMPTY];
    let mut endorsed = CellSet::EMPTY;
    for index in 0.. {
        let Some(&aimed) = beginnings.get(index).filter(|_| endorsed != salvo) else { break };
        let next = adviser.shortlist(chart, chart.unknown() - aimed) & salvo;
        for longer in next.iter().map(|cell| aimed | cell.into()) {
            beginnings.extend((!beginnings.contains(&longer)).then_some(longer));
        }
        endorsed |= next;
    }
    endorsed
}
