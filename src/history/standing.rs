use std::collections::BTreeMap;

use battleship_engine::Ending;

use super::summary::{GameKind, Summary};
use crate::session::Occupant;

/// A person's results under one set of rules against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub longest_streak: usize,
    /// The fewest shots in a win, and whether the odds were shown in that game.
    pub best: Option<(usize, bool)>,
    pub games_with_help: usize,
    shots_in_wins: usize,
}

impl Standing {
    /// The standings of finished games against the computer, which are given newest first.
    pub fn tabulate(
        summaries: &[Summary],
        format_title: impl Fn(&GameKind) -> String,
    ) -> BTreeMap<(String, Occupant), Self> {
        let mut table = BTreeMap::<_, Self>::new();
        let counts = |summary: &&Summary| summary.ending.is_some() && !summary.seats.is_hot_seat();
        for summary in summaries.iter().rev().filter(counts) {
            let opponent = summary.seats.occupant(summary.seats.first_person().opponent());
            table.entry((format_title(&summary.kind), opponent)).or_default().add(summary);
        }
        table
    }

    pub fn mean_shots(self) -> Option<f64> {
        (self.wins > 0).then(|| self.shots_in_wins as f64 / self.wins as f64)
    }

    fn add(&mut self, summary: &Summary) {
        self.games += 1;
        self.games_with_help += usize::from(summary.had_help);
        if summary.ending.and_then(Ending::winner) != Some(summary.seats.first_person()) {
            self.streak = 0;
            return;
        }
        self.wins += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.shots_in_wins += summary.shots;
        self.best = self.best.into_iter().chain([(summary.shots, summary.had_help)]).min();
    }
}
