//! How good a shot was, given what the shooter knew. Whether it hit plays no part.

use std::collections::BTreeSet;

use battleship_engine::{Cell, CellSet, Chart, Rules};
use serde::{Deserialize, Serialize};

use super::{Duellist, expert, list_berths};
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

/// A plain reason for a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    /// The cell had been shot already.
    Repeat,
    /// The touching rule allowed no ship so near a wreck.
    BesideWreck,
    /// No ship could fit there.
    NoRoom,
    /// It could not have struck the ship that had been hit.
    HitLeftOpen,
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
    pub const BEST: Self = Self { accuracy: 1.0, grade: Grade::Best, mistake: None };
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
        let best_chance = passed_over.iter().map(|cell| chances[cell]).fold(NO_CHANCE, f64::max);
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
                    let mistake = find_fault(chart, cell, chance).filter(|_| grade.is_mistake());
                    Judgement { accuracy, grade, mistake }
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
    let mut beginnings = BTreeSet::from([CellSet::EMPTY]);
    let mut endorsed = CellSet::EMPTY;
    // A set sorts after its subsets, so none is taken twice.
    while endorsed != salvo
        && let Some(aimed) = beginnings.pop_first()
    {
        let next = adviser.shortlist(chart, chart.unknown() - aimed) & salvo;
        beginnings.extend(next.iter().map(|cell| aimed | cell.into()));
        endorsed |= next;
    }
    endorsed
}

fn find_fault(chart: &Chart, cell: Cell, chance: f64) -> Option<Mistake> {
    let mut berths = list_berths(chart).filter(|berth| berth.cells.contains(cell));
    let follows_hit = berths.any(|berth| berth.cells.overlaps(chart.hits()));
    [
        (!chart.unknown().contains(cell), Mistake::Repeat),
        (chart.excluded().contains(cell), Mistake::BesideWreck),
        (chance <= NO_CHANCE, Mistake::NoRoom),
        (!chart.hits().is_empty() && !follows_hit, Mistake::HitLeftOpen),
    ]
    .into_iter()
    .find_map(|(applies, mistake)| applies.then_some(mistake))
}
