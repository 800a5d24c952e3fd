use battleship_engine::{ByPlayer, Ending};
use serde::{Deserialize, Serialize};

/// How a run of games between two players stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: ByPlayer<u32>,
    pub draws: u32,
}

impl Score {
    /// The score after one more game.
    pub fn count_game(mut self, ending: Ending) -> Self {
        if ending == Ending::NoResult {
            return self;
        }
        let count = ending.winner().map_or(&mut self.draws, |winner| &mut self.wins[winner]);
        *count = count.saturating_add(1);
        self
    }

    pub fn is_blank(self) -> bool {
        self == Self::default()
    }
}
