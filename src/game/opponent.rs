use std::str::FromStr;

use battleship_ai::Level;
use battleship_engine::{Phase, Player};
use strum::VariantArray;

/// Who plays as Player 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Human,
    Computer(Level),
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Level::VARIANTS.iter().copied().map(Self::Computer))
    }

    pub fn name(self) -> &'static str {
        self.level().map_or("human", Level::into)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// The computer's level, if it is the computer's move.
    pub fn find_level_to_move(self, phase: Phase) -> Option<Level> {
        self.level().filter(|_| phase.actor() == Some(Player::Two))
    }

    /// The person at the keyboard.
    pub fn find_seated(self, phase: Phase) -> Player {
        phase.actor().filter(|&player| !self.controls(player)).unwrap_or(Player::One)
    }

    /// Whether the computer makes this player's moves.
    pub fn controls(self, player: Player) -> bool {
        self != Self::Human && player == Player::Two
    }
}

impl From<Opponent> for &'static str {
    fn from(opponent: Opponent) -> Self {
        opponent.name()
    }
}

impl FromStr for Opponent {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        super::find_named(Self::all(), name)
    }
}
