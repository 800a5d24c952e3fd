use battleship_engine::{ByPlayer, Cell};
use strum::{Display, VariantArray};

/// How far an online game has got towards a result that both sides hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Placing,
    Playing,
    /// The last move is made, and the other side has not had its last word. In a duel, that is its
    /// fleet.
    Unconfirmed,
    Confirmed,
    Stopped(Foul),
}

/// What the other side did that stops a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Breach {
    /// Two messages under one number, or messages that were lost after they had been saved.
    Conflict,
    Unreadable,
    Flood,
}

/// How an online match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchView {
    pub verdict: Verdict,
    pub wants_rematch: ByPlayer<bool>,
    /// Whether the other side has said that it wants none.
    pub is_abandoned: bool,
}

impl MatchView {
    pub fn can_go_on(self) -> bool {
        !self.is_abandoned && !matches!(self.verdict, Verdict::Stopped(_))
    }
}
