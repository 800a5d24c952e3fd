use super::{NewBest, RatingChange, Summary, mark_repeats};

/// How a game that has just ended stands to the earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub new_best: Option<NewBest>,
    pub rating: Option<RatingChange>,
}

impl Comparison {
    /// The earlier games are read only if this one shows the player's skill. They may show that it is a repeat.
    pub fn new(game: &Summary, list_earlier_games: impl FnOnce() -> Vec<Summary>) -> Self {
        if !game.is_measured() || game.seats.computer_level().is_none() || game.par.is_some() {
            return Self::default();
        }
        let mut games = list_earlier_games();
        games.push(game.clone());
        mark_repeats(&mut games);
        let compare = |(game, earlier)| Self {
            new_best: NewBest::find(game, earlier),
            rating: RatingChange::find(game, earlier),
        };
        games.split_last().map(compare).unwrap_or_default()
    }
}
