use battleship_engine::{Cell, Layout, Rules};
use serde::{Deserialize, Serialize};

use crate::Level;

/// What one finished game shows of an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// The opponent's fleet, as it was revealed at the end.
    pub fleet: Layout,
    /// The opponent's shots, in order.
    pub shots: Vec<Cell>,
}

impl PastGame {
    /// How many past games a player keeps. Older ones are forgotten.
    pub const KEPT: usize = 30;

    /// What one game showed.
    pub fn new(fleet: Layout, shots: Vec<Cell>) -> Self {
        Self { fleet, shots }
    }

    /// The past games that a level would use under some rules. One that [learns](Level::learns) uses the
    /// latest games with the same board, fleet and touching rule.
    pub fn select(past_games: &[Self], level: Level, rules: Rules) -> Vec<Self> {
        let identify = |rules: Rules| (rules.size(), rules.fleet(), rules.touching());
        let useful = past_games.iter().filter(|past_game| {
            level.learns() && identify(past_game.fleet.rules()) == identify(rules)
        });
        useful.clone().skip(useful.count().saturating_sub(Self::KEPT)).cloned().collect()
    }
}
