//! Who shoots when a turn is over.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::{Player, RulesError};

/// How the turns of a duel follow each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnOrder {
    /// One each.
    #[default]
    Alternating,
    /// One player has some more.
    Handicapped(Handicap),
    /// Player 1 has them all, and no fleet.
    Hunt,
}

/// Extra turns for the weaker player. It is written as `1:large`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    /// Who gets them.
    pub player: Player,
    /// How many.
    pub size: HandicapSize,
}

/// How often an extra turn comes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum HandicapSize {
    /// After every fourth.
    Small,
    /// After every second.
    Medium,
    /// After each.
    Large,
}

impl TurnOrder {
    /// The handicap, if there is one.
    pub fn handicap(self) -> Option<Handicap> {
        if let Self::Handicapped(handicap) = self { Some(handicap) } else { None }
    }

    /// Whether a player goes on after so many turns of their own, the extra ones included.
    pub(super) fn repeats(self, player: Player, turns: u32) -> bool {
        match self {
            Self::Alternating => false,
            Self::Handicapped(handicap) => {
                handicap.player == player && (turns + 1).is_multiple_of(handicap.size.period() + 1)
            }
            Self::Hunt => true,
        }
    }
}

impl From<Option<Handicap>> for TurnOrder {
    fn from(handicap: Option<Handicap>) -> Self {
        handicap.map_or(Self::Alternating, Self::Handicapped)
    }
}

impl HandicapSize {
    /// The ordinary turns that earn an extra one.
    pub fn period(self) -> u32 {
        match self {
            Self::Small => 4,
            Self::Medium => 2,
            Self::Large => 1,
        }
    }
}

impl FromStr for Handicap {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (number, size) = text.split_once(':').ok_or(RulesError::Handicap)?;
        let player =
            Player::BOTH.into_iter().find(|player| number.trim().parse() == Ok(player.number()));
        let handicap = player.zip(size.trim().parse().ok());
        handicap.map(|(player, size)| Self { player, size }).ok_or(RulesError::Handicap)
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.player.number(), self.size)
    }
}
