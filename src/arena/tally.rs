//! Counts of games. They are whole numbers, so the order that threads add them in doesn't matter.

use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct BotScore {
    pub name: String,
    /// How many games were won with each number of shots.
    pub wins: BTreeMap<usize, u64>,
    pub moves: u64,
    pub thinking: Duration,
    pub slowest_move: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct ArenaTally {
    pub games: u64,
    pub scores: Vec<BotScore>,
}

impl BotScore {
    pub fn add_win(&mut self, shots: usize) {
        *self.wins.entry(shots).or_default() += 1;
    }

    pub fn add_move(&mut self, time: Duration) {
        self.moves += 1;
        self.thinking += time;
        self.slowest_move = self.slowest_move.max(time);
    }
}

impl ArenaTally {
    pub fn new(names: impl Iterator<Item = String>) -> Self {
        Self {
            games: 0,
            scores: names.map(|name| BotScore { name, ..BotScore::default() }).collect(),
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.scores.resize_with(self.scores.len().max(other.scores.len()), BotScore::default);
        for (own, other) in self.scores.iter_mut().zip(other.scores) {
            other
                .wins
                .into_iter()
                .for_each(|(shots, games)| *own.wins.entry(shots).or_default() += games);
            own.name = other.name;
            own.moves += other.moves;
            own.thinking += other.thinking;
            own.slowest_move = own.slowest_move.max(other.slowest_move);
        }
        self
    }
}
