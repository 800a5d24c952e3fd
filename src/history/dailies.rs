//! What the attempts at the daily challenge add up to.

use std::collections::BTreeMap;

use battleship_engine::{Ending, Shot};
use itertools::Itertools;
use jiff::civil::Date;

use super::judgements::{Accuracy, judge_shots};
use super::summary::Summary;
use crate::session::{Daily, SessionState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dailies {
    pub played: usize,
    pub won: usize,
    /// The dates in a row that were played to the end, up to the `last`.
    pub streak: usize,
    pub last: Date,
    pub longest_streak: usize,
}

/// A finished first attempt. Nothing that is shown of it may tell where a ship lay.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorecard {
    pub is_won: bool,
    pub is_resigned: bool,
    pub shots: Vec<Shot>,
    pub accuracy: Option<Accuracy>,
    /// With the streak up to its date.
    pub dailies: Dailies,
}

impl Dailies {
    /// Up to a date, or else the latest that was played.
    pub fn count(games: &[Summary], last: Option<Date>) -> Option<Self> {
        let attempts = find_first_attempts(games);
        let finished = || attempts.iter().filter(|(_, game)| game.ending.is_some());
        let dates = finished().map(|(&date, _)| date).collect_vec();
        let streaks = || dates.chunk_by(|date, next| date.tomorrow().ok() == Some(*next));
        let last = last.or(dates.last().copied())?;
        Some(Self {
            played: dates.len(),
            won: finished().filter(|(_, game)| game.is_won()).count(),
            streak: 1 + streaks()
                .find_map(|streak| streak.iter().position(|&date| date == last))?,
            last,
            longest_streak: streaks().map(<[_]>::len).max()?,
        })
    }
}

impl Scorecard {
    /// `None` unless the game is a first attempt, and is among the finished `games`.
    pub fn new(state: &SessionState, games: &[Summary]) -> Option<Self> {
        let dailies = Dailies::count(games, Some(state.daily?.find_counted_date()?))?;
        let (view, person) = (state.reveal_after(usize::MAX), state.seats.first_person());
        let ending = view.phase.ending()?;
        Some(Self {
            is_won: ending.winner() == Some(person),
            is_resigned: ending == Ending::Resignation(person),
            shots: view.duel()?.shots_by(person).copied().collect(),
            accuracy: Accuracy::measure(&judge_shots(&view, person)),
            dailies,
        })
    }
}

/// For each date, the game that counts. If two copies each began one, it is the first to finish.
pub fn find_first_attempts(games: &[Summary]) -> BTreeMap<Date, &Summary> {
    let attempts = games
        .iter()
        .filter_map(|game| Some((game.daily.and_then(Daily::find_counted_date)?, game)));
    let by_date = attempts.into_grouping_map();
    by_date.min_by_key(|_, game| (game.ending.is_none(), game.played)).into_iter().collect()
}
