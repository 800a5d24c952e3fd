//! The course of a game: whose move it is, how long it may last and how it ends.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Player, RulesError};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// This player is placing ships.
    Placing(Player),
    /// It is this player's turn.
    Playing(Player),
    /// The game has ended.
    Over(Ending),
}

impl Phase {
    /// The player who acts next.
    pub fn actor(self) -> Option<Player> {
        match self {
            Self::Placing(player) | Self::Playing(player) => Some(player),
            Self::Over(_) => None,
        }
    }

    /// How the game ended.
    pub fn ending(self) -> Option<Ending> {
        match self {
            Self::Over(ending) => Some(ending),
            _ => None,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// This player destroyed the other fleet.
    Victory(Player),
    /// The turn limit ran out: a draw.
    OutOfTurns,
    /// This player gave up.
    Resignation(Player),
    /// Neither side has a cannon left, in a mode that needs one: a draw.
    Disarmed,
    /// This player's program broke the rules. Only a game between two programs ends so.
    Forfeit(Player),
    /// The game was stopped, or its result could not be checked. It is no draw, and counts for
    /// nobody. Only a game between two programs ends so.
    NoResult,
}

impl Ending {
    /// The winner, if there is one.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Victory(winner) => Some(winner),
            Self::Resignation(loser) | Self::Forfeit(loser) => Some(loser.opponent()),
            Self::OutOfTurns | Self::Disarmed | Self::NoResult => None,
        }
    }
}

/// How many turns each player gets before the game is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TurnLimit(Option<u8>);

impl TurnLimit {
    /// No limit.
    pub const NONE: Self = Self(None);
    /// The limits that may be set.
    pub const RANGE: RangeInclusive<u8> = 5..=50;

    /// A limit of so many turns each.
    pub fn new(turns: u8) -> Result<Self, RulesError> {
        Self::RANGE.contains(&turns).then_some(Self(Some(turns))).ok_or(RulesError::TurnLimit)
    }

    /// The number of turns each, if there is a limit.
    pub fn turns(self) -> Option<u8> {
        self.0
    }

    /// The turns left after `played` turns of either player. It drops when both have had theirs.
    pub(crate) fn count_left(self, played: u32) -> Option<u32> {
        self.0.map(|turns| u32::from(turns).saturating_sub(played / 2))
    }

    /// The phase that follows when turn number `played` has ended with no winner.
    pub(crate) fn pass_turn(self, played: u32, next: Player) -> Phase {
        match self.count_left(played) {
            Some(0) => Phase::Over(Ending::OutOfTurns),
            _ => Phase::Playing(next),
        }
    }
}

impl FromStr for TurnLimit {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        Self::new(RulesError::TurnLimit.parse_number(text)?)
    }
}

impl fmt::Display for TurnLimit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(turns) => turns.fmt(formatter),
            None => formatter.pad("none"),
        }
    }
}
