use battleship_engine::{Cell, CellSet, Chart, Layout, Rules, Waters};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::habits::Habits;
use super::master::{Balance, Prior};
use super::past_game::PastGame;
use super::{easy, expert, first_of, hard, hiding, normal};
use crate::Level;
use crate::berth_table::BySlot;
use crate::puzzle::Puzzle;

/// A computer player for one duel.
#[derive(Clone, Debug, PartialEq)]
pub struct Duellist {
    level: Level,
    rules: Rules,
    past_games: Vec<PastGame>,
    habits: Habits,
    /// Only master has one.
    prior: Option<Box<Prior>>,
}

impl Duellist {
    /// A player that knows nothing of its opponent.
    pub fn new(level: Level, rules: Rules) -> Self {
        Self::with_past_games(level, rules, &[])
    }

    /// A player that has met this opponent before, oldest game first. See [`PastGame::select`].
    pub fn with_past_games(level: Level, rules: Rules, past_games: &[PastGame]) -> Self {
        let past_games = PastGame::select(past_games, level, rules);
        let habits = Habits::new(rules, &past_games);
        let prior = (level == Level::Master)
            .then(|| Prior::new(rules, &Balance::find(rules).soften(), &habits).into());
        Self { level, rules, past_games, habits, prior }
    }

    /// Master as a stranger, with a balance that is still being found.
    pub fn with_balance(rules: Rules, balance: &Balance) -> Self {
        let master = Self::new(Level::Master, rules);
        Self { prior: Some(Prior::new(rules, balance, &master.habits).into()), ..master }
    }

    /// Hides a fleet.
    pub fn place(&self, random: &mut impl Rng) -> Layout {
        match self.level {
            Level::Expert => {
                let weigh = |ship| hiding::favour_rim(ship, self.rules);
                hiding::hide(self.rules, weigh, &self.past_games, random)
            }
            Level::Master => {
                let balance = Balance::find(self.rules);
                hiding::hide(
                    self.rules,
                    |ship| balance.rate_shelter(ship),
                    &self.past_games,
                    random,
                )
            }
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

    /// Fires single shots until a fleet is sunk. Returns each, with what was known before it.
    pub fn sink(&self, fleet: Layout, random: &mut impl Rng) -> Vec<(Chart, Cell)> {
        let mut waters = Waters::new(fleet);
        let shoot = || {
            let chart = Some(waters.chart().clone()).filter(|chart| !chart.afloat().is_empty())?;
            let cell = *self.aim(&chart, 1, random).first()?;
            waters.shoot(cell).ok().map(|_| (chart, cell))
        };
        std::iter::from_fn(shoot).collect()
    }

    pub(super) fn shortlist(&self, chart: &Chart, available: CellSet) -> CellSet {
        match self.level {
            Level::Easy => easy::shortlist(chart, available),
            Level::Normal => normal::shortlist(chart, available),
            Level::Hard => hard::shortlist(chart, available),
            Level::Expert | Level::Master => {
                let weigh = |puzzle: &Puzzle| self.weigh_berths(chart, puzzle);
                Some(expert::shortlist(chart, available, &self.habits, weigh))
                    .filter(|cells| !cells.is_empty())
                    .unwrap_or_else(|| hard::shortlist(chart, available))
            }
        }
    }

    fn weigh_berths(&self, chart: &Chart, puzzle: &Puzzle) -> BySlot<f64> {
        match &self.prior {
            Some(prior) => prior.weigh(chart, puzzle),
            None => self.habits.preferences.clone(),
        }
    }
}

fn pick(cells: CellSet, random: &mut impl Rng) -> Option<Cell> {
    cells.iter().collect::<Vec<_>>().choose(random).copied()
}
