//! Games that only the others show to be practice.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::summary::{Fingerprint, Summary};
use crate::session::{Game, Purpose, SessionState};

/// A game is a repeat if one that ended earlier has shown its hidden fleet, as when two windows play
/// on from one save. That makes it practice, and so does a daily's not being the first of its date.
/// A first attempt stays one, to keep its day in the streak.
pub fn mark_repeats(games: &mut [Summary]) {
    let mut reveals = HashMap::new();
    let mut dates = HashSet::new();
    for game in games.iter_mut().sorted_by_key(|game| (game.ending.is_none(), game.played)) {
        if let Some(fleet) = game.hidden_fleet {
            let is_earlier = |&reveal: &_| game.ending.is_none() || reveal < game.played;
            game.is_repeat = reveals.get(&fleet).is_some_and(is_earlier);
            if game.ending.is_some() {
                reveals.entry(fleet).or_insert(game.played);
            }
        }
        let is_practice = match game.purpose {
            Purpose::Daily(date) => !dates.insert(date),
            _ => game.is_repeat,
        };
        if is_practice {
            game.purpose = game.purpose.into_practice();
        }
    }
}

/// Whether `other` is a copy of the game, and has shown more of its hidden fleet than the game did.
pub fn gives_away(other: &SessionState, game: &SessionState) -> bool {
    let fleet = Fingerprint::find_hidden_fleet(game);
    fleet.is_some()
        && fleet == Fingerprint::find_hidden_fleet(other)
        && (other.phase().ending().is_some() || !is_start_of(other, game))
}

fn is_start_of(start: &SessionState, whole: &SessionState) -> bool {
    let person = whole.seats.first_person();
    match (&start.game, &whole.game) {
        (Game::Duel(start), Game::Duel(whole)) => {
            let [start, whole] =
                [start, whole].map(|game| game.duel.public_view().shots_by(person).collect_vec());
            whole.starts_with(&start)
        }
        (Game::Battle(start), Game::Battle(whole)) => {
            whole.battle.actions().starts_with(start.battle.actions())
        }
        _ => false,
    }
}
