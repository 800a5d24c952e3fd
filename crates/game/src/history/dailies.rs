//! What the attempts at the daily challenge add up to.

use battleship_engine::{Ending, Shot};
use itertools::Itertools;
use jiff::civil::Date;

use super::judgements::{Accuracy, judge_shots};
use super::summary::Summary;
use crate::session::{Purpose, SessionState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dailies {
    pub played: usize,
    pub won: usize,
    /// The days in a row whose challenge was played to its end, and not resigned.
    pub streak: usize,
    pub longest_streak: usize,
}

/// How far a player has got with one date's challenge.
pub enum DailyStage<'games> {
    Unplayed,
    Unfinished(&'games Summary),
    Finished,
    /// The day is over, so the challenge can only be practised.
    Past,
}

/// A finished attempt that counts. Nothing that is shown of it may tell where a ship lay.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorecard {
    pub date: Date,
    pub is_won: bool,
    pub is_resigned: bool,
    pub shots: Vec<Shot>,
    pub accuracy: Option<Accuracy>,
    /// As they stood on its date.
    pub dailies: Dailies,
}

impl Dailies {
    /// Yesterday's streak still stands while today's challenge is open.
    pub fn count(games: &[Summary], today: Date) -> Self {
        let ended = games.iter().filter(|game| game.ending.is_some());
        let attempts = ended.filter_map(|game| Some((game.purpose.counted_date()?, game)));
        let attempts = attempts.filter(|&(date, _)| date <= today).collect_vec();
        let completed = attempts.iter().filter(|(_, game)| !game.is_resigned());
        let dates = completed.map(|&(date, _)| date).sorted().collect_vec();
        let streaks = || dates.chunk_by(|date, next| date.tomorrow().ok() == Some(*next));
        let is_open = attempts.iter().all(|&(date, _)| date != today);
        let last_day = if is_open { today.yesterday().ok() } else { Some(today) };
        Self {
            played: attempts.len(),
            won: attempts.iter().filter(|(_, game)| game.is_won() && game.counts()).count(),
            streak: streaks().find(|days| days.last() == last_day.as_ref()).map_or(0, <[_]>::len),
            longest_streak: streaks().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}

impl<'games> DailyStage<'games> {
    /// An attempt that was begun on its day is finished before that day can be practised.
    pub fn find(games: &'games [Summary], date: Date, today: Date) -> Self {
        match find_attempt(games, date) {
            Some(game) if game.ending.is_none() => Self::Unfinished(game),
            _ if date < today => Self::Past,
            Some(_) => Self::Finished,
            None => Self::Unplayed,
        }
    }
}

impl Scorecard {
    /// `None` unless the game is an attempt that counts, and is over. It is among the `games`.
    pub fn new(state: &SessionState, games: &[Summary]) -> Option<Self> {
        let view = state.reveal_after(usize::MAX);
        let person = state.seats.first_person();
        let date = state.purpose.counted_date()?;
        let ending = view.phase.ending()?;
        Some(Self {
            date,
            is_won: ending.winner() == Some(person),
            is_resigned: ending == Ending::Resignation(person),
            shots: view.duel()?.shots_by(person).collect(),
            accuracy: Accuracy::measure(&judge_shots(&view, person)),
            dailies: Dailies::count(games, date),
        })
    }
}

/// The one that counts for this date.
pub fn find_attempt(games: &[Summary], date: Date) -> Option<&Summary> {
    games.iter().find(|game| game.purpose == Purpose::Daily(date))
}
