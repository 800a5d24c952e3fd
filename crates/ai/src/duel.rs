//! The computer in a duel.

mod easy;
mod expert;
mod habits;
mod hard;
mod hiding;
mod lesson;
mod normal;

use battleship_engine::{Berth, Cell, CellSet, Chart, Layout, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

#[cfg(feature = "training")]
pub use self::expert::training::{Marks, Training};
use self::habits::Habits;
pub use self::lesson::Lesson;
use crate::Level;

/// A computer player for one duel.
#[derive(Clone, Debug, PartialEq)]
pub struct Duellist {
    level: Level,
    rules: Rules,
    lessons: Vec<Lesson>,
    habits: Habits,
}

impl Duellist {
    /// A player that knows nothing of its opponent.
    pub fn new(level: Level, rules: Rules) -> Self {
        Self::with_lessons(level, rules, &[])
    }

    /// A player that has met this opponent before, oldest game first. See [`Lesson::select`].
    pub fn with_lessons(level: Level, rules: Rules, lessons: &[Lesson]) -> Self {
        let lessons = Lesson::select(lessons, level, rules);
        Self { level, rules, habits: Habits::new(rules, &lessons), lessons }
    }

    /// Hides a fleet.
    pub fn place(&self, random: &mut impl Rng) -> Layout {
        match self.level {
            Level::Expert => hiding::hide(self.rules, &self.lessons, random),
            _ => Layout::random(self.rules, random),
        }
    }

    /// Chooses `count` different cells that have not been shot, or all that are left.
    pub fn aim(&self, chart: &Chart, count: usize, random: &mut impl Rng) -> Vec<Cell> {
        let mut available = chart.unknown();
        let choose = || {
            let favourites = self.shortlist(chart, available);
            let cell = pick(first_of([favourites, available]), random)?;
            available -= cell.into();
            Some(cell)
        };
        std::iter::from_fn(choose).take(count).collect()
    }

    fn shortlist(&self, chart: &Chart, available: CellSet) -> CellSet {
        match self.level {
            Level::Easy => easy::shortlist(chart, available),
            Level::Normal => normal::shortlist(chart, available),
            Level::Hard => hard::shortlist(chart, available),
            Level::Expert => Some(expert::shortlist(chart, available, &self.habits))
                .filter(|cells| !cells.is_empty())
                .unwrap_or_else(|| hard::shortlist(chart, available)),
        }
    }
}

fn pick(cells: CellSet, random: &mut impl Rng) -> Option<Cell> {
    cells.iter().collect::<Vec<_>>().choose(random).copied()
}

/// The first of the sets that has any cells.
fn first_of(sets: impl IntoIterator<Item = CellSet>) -> CellSet {
    sets.into_iter().find(|set| !set.is_empty()).unwrap_or_default()
}

fn surround(cells: CellSet) -> CellSet {
    cells.iter().flat_map(Cell::neighbours).collect()
}

/// Every place where some ship could still be afloat.
fn list_berths(chart: &Chart) -> impl Iterator<Item = &'static Berth> {
    chart.afloat().distinct_lengths().flat_map(|length| chart.berths(length))
}
