use std::cmp::Reverse;

use battleship_ai::Level;

use super::summary::{Fingerprint, GameKind, Summary};

/// A fleet battle won against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestWin {
    pub level: Level,
    pub turns: u32,
}

impl BestWin {
    /// From either side. The level counts most, and then speed.
    pub fn find(position: Fingerprint, games: &[Summary]) -> Option<Self> {
        let wins = list_wins(position, games).filter(|(game, _)| game.is_measured());
        wins.map(|(_, win)| win).max_by_key(|win| (win.level, Reverse(win.turns)))
    }
}

/// Whether the computer has been beaten from this position, if only in practice or with help.
pub fn has_won(position: Fingerprint, games: &[Summary]) -> bool {
    list_wins(position, games).next().is_some()
}

fn list_wins(
    position: Fingerprint,
    games: &[Summary],
) -> impl Iterator<Item = (&Summary, BestWin)> {
    games.iter().filter_map(move |game| {
        let GameKind::Battle { start, turns, .. } = game.kind else { return None };
        let win = BestWin { level: game.seats.computer_level()?, turns };
        (start == position && game.is_won()).then_some((game, win))
    })
}
