//! What the history shows of a game, and the standings that follow from many.

use std::collections::BTreeMap;
use std::path::PathBuf;

use battleship_engine::{Ending, Player};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Game, Opponent, Record};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub path: PathBuf,
    pub played: Timestamp,
    /// `played`, in local time.
    pub date: String,
    pub title: String,
    pub opponent: Opponent,
    pub ending: Option<Ending>,
    /// Player 1's.
    pub shots: usize,
    pub has_shown_odds: bool,
}

impl Summary {
    pub fn new(path: PathBuf, Record { game, played }: &Record, zone: &TimeZone) -> Self {
        let (shots, has_shown_odds) = match game {
            Game::Duel(game) => (game.view().shots_by(Player::One).count(), game.has_shown_odds),
            Game::Battle(game) => (game.engagement.tally(Player::One).shots, false),
        };
        Self {
            path,
            played: *played,
            date: zone.to_datetime(*played).strftime("%Y-%m-%d %H:%M").to_string(),
            title: game.entitle(),
            opponent: game.opponent(),
            ending: game.phase().ending(),
            shots,
            has_shown_odds,
        }
    }
}

/// A person's results under one set of rules against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub longest_streak: usize,
    /// The fewest shots in a win, and whether the odds were shown in that game.
    pub best: Option<(usize, bool)>,
    pub games_with_odds: usize,
    shots_in_wins: usize,
}

impl Standing {
    /// The standings of finished games against the computer, which are given newest first.
    pub fn tabulate(summaries: &[Summary]) -> BTreeMap<(&str, Opponent), Self> {
        let mut table = BTreeMap::<_, Self>::new();
        for summary in summaries
            .iter()
            .rev()
            .filter(|summary| summary.ending.is_some() && summary.opponent != Opponent::Human)
        {
            table.entry((summary.title.as_str(), summary.opponent)).or_default().add(summary);
        }
        table
    }

    pub fn mean_shots(self) -> Option<f64> {
        (self.wins > 0).then(|| self.shots_in_wins as f64 / self.wins as f64)
    }

    fn add(&mut self, summary: &Summary) {
        self.games += 1;
        self.games_with_odds += usize::from(summary.has_shown_odds);
        if summary.ending.and_then(Ending::winner) != Some(Player::One) {
            self.streak = 0;
            return;
        }
        self.wins += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.shots_in_wins += summary.shots;
        self.best = self.best.into_iter().chain([(summary.shots, summary.has_shown_odds)]).min();
    }
}
