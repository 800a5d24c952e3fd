//! Games that only the others show to be practice.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::summary::Summary;
use crate::session::Purpose;

/// A game is a repeat if one that ended earlier has shown its hidden fleet, as when two windows play
/// on from one save. That makes it practice, and so does a daily's not being the first of its date.
/// A first attempt stays one, to keep its day in the streak.
pub fn mark_repeats(games: &mut [Summary]) {
    let (mut reveals, mut dates) = (HashMap::new(), HashSet::new());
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
