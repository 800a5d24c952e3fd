use battleship_engine::{BattleError, DuelError, Mode};

/// Why an action was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionError {
    Duel(DuelError),
    /// With the mode, which decides what forms an order may have.
    Battle(BattleError, Mode),
    /// The ships placed so far leave no room for the rest.
    NoRoom,
    OtherTurn,
    /// It belongs to the other game, or an online match has no place for it now.
    NotAllowed,
    /// An online game has had all the chat that it may.
    ChatFull,
    /// Why the program in a seat has made no move.
    Bot(String),
}

impl From<DuelError> for SessionError {
    fn from(error: DuelError) -> Self {
        Self::Duel(error)
    }
}
