use battleship_engine::{ByPlayer, Cell, Ending, Phase, Player};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// How far an online game has got towards a result that both sides hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Placing,
    Playing,
    /// The last move is made, and the other side has not had its last word. In a duel, that is its
    /// fleet.
    Unconfirmed,
    /// As before, but this side has won, so that the last word can change nothing.
    Conceded,
    Confirmed,
    Stopped(Foul),
}

/// What the other side did that stops a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    OutOfTurn,
    IllegalMove,
    /// An answer that contradicts the earlier ones.
    ImpossibleAnswer,
    /// The first answer that the revealed fleet contradicts.
    FalseAnswer(Cell),
    ChangedFleet,
    IllegalFleet,
    ChangedToss,
    /// It says that this side has fouled.
    Accusation,
    Breach(Breach),
}

/// A foul that the messages kept do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Breach {
    /// The other side knows of messages that this one has no trace of.
    Conflict,
    /// Two messages under one number, or messages that were lost after they had been saved.
    Rollback,
    Unreadable,
    Flood,
}

/// How an online match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub verdict: Verdict,
    pub wants_rematch: ByPlayer<bool>,
    /// Whether the other side has said that it wants none.
    pub has_friend_left: bool,
    /// Whether the other side lacks a move that this one has made.
    pub has_undelivered_move: bool,
}

impl Verdict {
    /// For a game whose last move is made, while the other side's last word is awaited.
    pub(super) fn await_last_word(phase: Phase, seat: Player) -> Self {
        let is_won = phase.ending().and_then(Ending::winner) == Some(seat);
        if is_won { Self::Conceded } else { Self::Unconfirmed }
    }

    /// Whether play began and came to no result.
    pub fn is_abandoned(self) -> bool {
        match self {
            Self::Playing | Self::Unconfirmed => true,
            Self::Stopped(foul) => !foul.forfeits(),
            Self::Placing | Self::Conceded | Self::Confirmed => false,
        }
    }
}

impl Foul {
    /// Whether it is proved, and so loses the game. The rest is only the other side's word.
    pub fn forfeits(self) -> bool {
        !matches!(self, Self::Accusation | Self::Breach(Breach::Conflict))
    }
}

impl MatchView {
    /// Not before both sides hold the result, or a player could resign, look, and go back to a save.
    pub fn can_reveal(self) -> bool {
        self.verdict == Verdict::Confirmed
    }

    pub fn can_go_on(self) -> bool {
        !self.has_friend_left && !matches!(self.verdict, Verdict::Stopped(_))
    }
}
