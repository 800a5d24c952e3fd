use std::fmt;

use battleship_engine::{BattleError, DuelError, NotationError, Obstacle, RulesError};
use battleship_script::Fault;
use itertools::Itertools;

use super::battle::list_forms;
use super::{INVALID_INPUT, NEEDS_BOT, NO_ROOM, TOO_CLOSE, hint_at_layout};
use crate::session::SessionError;
use crate::session::online::MOST_CHAT_LINES;
use crate::text::capitalise;

/// Why something that a player asked for was not done, and perhaps a line of help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    message: String,
    help: Option<String>,
}

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None }
    }

    pub fn invalid(cause: impl fmt::Display) -> Self {
        Self { help: Some(format!("{}.", capitalise(cause))), ..Self::new(INVALID_INPUT) }
    }

    /// For a line that can hold only English letters. Any others are the likelier cause.
    pub fn blame_layout(self, line: &str) -> Self {
        Self { help: line.chars().find_map(hint_at_layout).or(self.help), ..self }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.message.as_str()).chain(self.help.as_deref())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().format(" ").fmt(formatter)
    }
}

impl std::error::Error for Refusal {}

impl From<SessionError> for Refusal {
    fn from(error: SessionError) -> Self {
        match error {
            SessionError::Duel(error) => error.into(),
            SessionError::Battle(BattleError::WrongForm, mode) => Self::invalid(list_forms(mode)),
            SessionError::Battle(error, _) => error.into(),
            SessionError::NoRoom => Self::new(NO_ROOM),
            SessionError::NotAllowed => DuelError::WrongPhase.into(),
            SessionError::OtherTurn => Self::new("It is not your turn."),
            SessionError::Bot(cause) => {
                Self::new(format!("The bot has stopped: {cause}. {NEEDS_BOT}"))
            }
            SessionError::ChatFull => {
                Self::new(format!("A game has room for {MOST_CHAT_LINES} lines of your chat."))
            }
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::invalid(fault.explain())
    }
}

impl From<DuelError> for Refusal {
    fn from(error: DuelError) -> Self {
        match error {
            DuelError::Blocked(Obstacle::Ship) => Self::new(TOO_CLOSE),
            _ => Self::invalid(error),
        }
    }
}

impl From<BattleError> for Refusal {
    fn from(error: BattleError) -> Self {
        match error {
            BattleError::Blocked(Obstacle::Ship) => Self::new(TOO_CLOSE),
            BattleError::OffBoard | BattleError::OutsideZone => Self::invalid(error),
            _ => Self::new(format!("{}.", capitalise(error))),
        }
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        Self::invalid(error)
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Self {
        Self::new(error.to_string())
    }
}
