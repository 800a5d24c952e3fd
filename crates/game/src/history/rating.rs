//! A person's strength on Elo's scale, from their unaided duels against the computer.

use std::f64::consts::LN_10;
use std::fmt;

use battleship_ai::Level;
use battleship_engine::{BoardSize, Fleet, Rules, Touching};
use itertools::Itertools;

use super::{GameKind, Summary};

/// So many points make the odds of a classic game ten times better.
const SCALE: f64 = 400.0;
const FIRST_DOUBT: f64 = 150.0;
/// What each classic game adds to the doubt, since a player changes.
const DRIFT: f64 = 8.0;
/// How far apart the levels are on each standard board, where on classic they are 1 apart.
const SHARPNESS: [f64; 6] = [0.35, 0.35, 0.7, 0.85, 0.9, 1.0];
/// The same for a large board with ships of one cell, which only luck finds.
const SHARPNESS_WITH_BOATS: f64 = 0.55;
/// How far `easy` is behind `normal` on each standard board. It takes no notice of a touching rule.
const EASY_GAPS: [f64; 6] = [210.0, 240.0, 400.0, 390.0, 480.0, 460.0];
/// How many times further if ships may not touch at all.
const NEVER_TOUCHING: f64 = 1.85;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    points: f64,
    variance: f64,
}

/// What one game has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

impl Rating {
    /// Fitted to classic games between each two levels. See `docs/figures.md`.
    pub fn of_level(level: Level) -> u16 {
        match level {
            Level::Easy => 820,
            Level::Normal => 1000,
            Level::Hard => 1100,
            Level::Expert => 1130,
            Level::Master => 1190,
        }
    }

    /// `None` before the first game that counts.
    pub fn new(games: &[Summary]) -> Option<Self> {
        let games = games.iter().sorted_by_key(|game| game.played);
        games.fold(None, |rating, game| rating.unwrap_or_default().count(game).or(rating))
    }

    pub fn points(self) -> i32 {
        self.points.round() as i32
    }

    /// One step of Newton's method, as in Glickman's system, for a game in which skill may count for less.
    fn count(self, game: &Summary) -> Option<Self> {
        let GameKind::Duel(rules) = game.kind else { return None };
        let level = game
            .seats
            .computer_level()
            .filter(|_| game.is_measured() && !game.purpose.is_daily())?;
        let result = game.ending?.winner().map_or(0.5, |_| f64::from(u8::from(game.is_won())));
        let sharpness = measure_sharpness(rules);
        let slope = sharpness * LN_10 / SCALE;
        let expected = 1.0 / (1.0 + (slope * (rate_under(rules, level) - self.points)).exp());
        let earlier = self.variance + (sharpness * DRIFT).powi(2);
        let variance = 1.0 / (1.0 / earlier + slope.powi(2) * expected * (1.0 - expected));
        Some(Self { points: self.points + variance * slope * (result - expected), variance })
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: Self::of_level(Level::Normal).into(), variance: FIRST_DOUBT.powi(2) }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(text)
    }
}

impl RatingChange {
    /// `None` if the game is not rated.
    pub(super) fn find(game: &Summary, earlier_games: &[Summary]) -> Option<Self> {
        let before = Rating::new(earlier_games).unwrap_or_default();
        Some(Self { before, after: before.count(game)? })
    }
}

fn rate_under(rules: Rules, level: Level) -> f64 {
    let gap = match (level, rules.touching()) {
        (Level::Easy, Touching::None) => NEVER_TOUCHING * EASY_GAPS[rank_board(rules)],
        (Level::Easy, Touching::Corners) => EASY_GAPS[rank_board(rules)],
        _ => return Rating::of_level(level).into(),
    };
    f64::from(Rating::of_level(Level::Normal)) - gap / measure_sharpness(rules)
}

/// A fleet that is smaller than its board's own leaves more to luck.
fn measure_sharpness(rules: Rules) -> f64 {
    let limit = if rules.fleet().count(1) > 0 { SHARPNESS_WITH_BOATS } else { 1.0 };
    let share = rules.fleet().parts() as f64 / Fleet::standard(rules.size()).parts() as f64;
    SHARPNESS[rank_board(rules)].min(limit) * share.min(1.0)
}

fn rank_board(rules: Rules) -> usize {
    (rules.size().side() - BoardSize::RANGE.start()).into()
}
