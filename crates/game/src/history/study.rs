//! How a person has been playing under one set of duel rules.

use battleship_ai::{PastGame, Portrait};
use battleship_engine::Rules;
use serde::{Deserialize, Serialize};

use super::judgements::{Accuracy, FEWEST_SHOTS, judge_shots};
use super::summary::{GameKind, Summary};
use crate::session::SessionView;
use crate::threads::Threads;

const MOST_GAMES: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// Oldest first.
    pub accuracies: Vec<Accuracy>,
    pub portrait: Portrait,
}

/// What a [`Study`] is made from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Evidence {
    pub rules: Rules,
    /// Oldest first.
    pub games: Vec<SessionView>,
    pub past_games: Vec<PastGame>,
}

impl Study {
    /// The latest of `games`, newest first like them, that show a lone person's own shooting.
    pub fn select(rules: Rules, games: &[Summary]) -> impl Iterator<Item = &Summary> {
        let is_telling = move |game: &&Summary| {
            game.kind.rules_played() == GameKind::Duel(rules).rules_played()
                && game.ending.is_some()
                && game.shots >= FEWEST_SHOTS
                && game.is_measured()
                && !game.seats.is_hot_seat()
        };
        games.iter().filter(is_telling).take(MOST_GAMES)
    }
}

impl Evidence {
    /// It takes a while.
    pub fn study(&self, threads: Threads) -> Study {
        let measure =
            |game: &SessionView| Accuracy::measure(&judge_shots(game, game.seats.first_person()));
        Study {
            accuracies: threads.map(&self.games, measure).into_iter().flatten().collect(),
            portrait: Portrait::new(self.rules, &self.past_games),
        }
    }
}
