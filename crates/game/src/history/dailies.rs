//! What the attempts at the daily challenge add up to.

use itertools::Itertools;
use jiff::civil::Date;

use super::Summary;
use crate::session::Purpose;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dailies {
    pub today: Date,
    /// Each day whose attempt has ended, in no order.
    pub days: Vec<(Date, Day)>,
    /// The days in a row whose challenge was played to its end, and not resigned.
    pub streak: usize,
    pub longest_streak: usize,
}

/// How one day's attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// With the shots over par, or under it.
    Hunted(i32),
    /// A challenge of the earlier kind, in which the computer shot back, or one whose fleet had been shown.
    Unscored,
    Resigned,
}

/// How far a player has got with one date's challenge.
pub enum DailyStage<'games> {
    Unplayed,
    Unfinished(&'games Summary),
    Finished(&'games Summary),
    /// The day is over, so the challenge can only be practised.
    Past,
}

impl Dailies {
    /// Yesterday's streak still stands while today's challenge is open.
    pub fn count(games: &[Summary], today: Date) -> Self {
        let ended = games.iter().filter(|game| game.ending.is_some());
        let attempts =
            ended.filter_map(|game| Some((game.purpose.counted_date()?, Day::new(game))));
        let days = attempts.filter(|&(date, _)| date <= today).collect_vec();
        let completed = days.iter().filter(|&&(_, day)| day != Day::Resigned);
        let dates = completed.map(|&(date, _)| date).sorted().collect_vec();
        let streaks = || dates.chunk_by(|date, next| date.tomorrow().ok() == Some(*next));
        let last_day = if days.iter().any(|&(date, _)| date == today) {
            Some(today)
        } else {
            today.yesterday().ok()
        };
        Self {
            streak: streaks().find(|days| days.last() == last_day.as_ref()).map_or(0, <[_]>::len),
            longest_streak: streaks().map(<[_]>::len).max().unwrap_or(0),
            today,
            days,
        }
    }

    pub fn find(&self, date: Date) -> Option<Day> {
        self.days.iter().find_map(|&(other, day)| (other == date).then_some(day))
    }

    /// The shots over par of each hunt.
    pub fn list_scores(&self) -> impl Iterator<Item = i32> + Clone {
        self.days
            .iter()
            .filter_map(|&(_, day)| if let Day::Hunted(score) = day { Some(score) } else { None })
    }
}

impl Day {
    fn new(game: &Summary) -> Self {
        match game.find_score() {
            _ if game.is_resigned() => Self::Resigned,
            Some(score) if game.counts() => Self::Hunted(score),
            _ => Self::Unscored,
        }
    }
}

impl<'games> DailyStage<'games> {
    /// An attempt that was begun on its day is finished before that day can be practised.
    pub fn find(games: &'games [Summary], date: Date, today: Date) -> Self {
        match games.iter().find(|game| game.purpose == Purpose::Daily(date)) {
            Some(game) if game.ending.is_none() => Self::Unfinished(game),
            _ if date < today => Self::Past,
            Some(game) => Self::Finished(game),
            None => Self::Unplayed,
        }
    }
}
