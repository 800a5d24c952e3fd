use std::cmp::Reverse;

use battleship_ai::Level;

use super::summary::{Fingerprint, GameKind, Summary};

/// A fleet battle won against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestWin {
    pub level: Level,
    pub turns: u32,
    pub had_help: bool,
}

impl BestWin {
    /// From either side. No help counts most, then the level, and then speed.
    pub fn find(position: Fingerprint, games: &[Summary]) -> Option<Self> {
        let wins = games.iter().filter_map(|game| {
            let GameKind::Battle { start, turns, .. } = game.kind else { return None };
            let win = Self { level: game.seats.computer_level()?, turns, had_help: game.had_help };
            (start == position && game.ending?.winner()? == game.seats.first_person())
                .then_some(win)
        });
        wins.max_by_key(|win| (!win.had_help, win.level, Reverse(win.turns)))
    }
}
