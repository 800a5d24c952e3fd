//! How a person has been playing under one set of duel rules.

use battleship_ai::Portrait;
use battleship_engine::Rules;

use super::judgements::{Accuracy, judge_shots};
use super::summary::{GameKind, Summary};
use crate::session::SessionState;

const MOST_GAMES: usize = 50;
/// A game that was given up sooner says too little.
const FEWEST_SHOTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// Oldest first.
    pub accuracies: Vec<Accuracy>,
    pub portrait: Portrait,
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

    /// That of the person who played one of the selected games.
    pub fn measure(game: &SessionState) -> Option<Accuracy> {
        let view = game.strip_match()?.reveal_after(usize::MAX);
        Accuracy::measure(&judge_shots(&view, game.seats.first_person()))
    }
}
