//! Why an arena ends before its last game.

use std::fmt;

use serde::Serialize;

#[derive(Debug)]
pub enum Stop {
    Forfeit(Forfeit),
    /// No bot did anything wrong, but the arena was told to end.
    Halt,
    /// The arena itself could not go on.
    Failure(String),
}

#[derive(Debug, Serialize)]
pub struct Forfeit {
    pub(super) bot: String,
    /// From 1.
    pub(super) game: u64,
    pub(super) reason: String,
    /// The last lines of the bot's standard error.
    #[serde(rename = "stderr")]
    pub(super) last_words: Vec<String>,
}

/// The figures of the games that ended, and why there were no more.
pub struct ContestResult<Figures> {
    pub games: u64,
    pub report: Figures,
    pub stop: Option<Stop>,
}

impl Stop {
    /// The forfeit of the earliest game, of those that the threads met.
    pub fn find_first(stops: Vec<Option<Self>>) -> Option<Self> {
        stops.into_iter().flatten().min_by_key(|stop| {
            (matches!(stop, Self::Halt), stop.forfeit().map(|forfeit| forfeit.game))
        })
    }

    pub fn forfeit(&self) -> Option<&Forfeit> {
        if let Self::Forfeit(forfeit) = self { Some(forfeit) } else { None }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Forfeit { bot, game, reason, last_words } = match self {
            Self::Forfeit(forfeit) => forfeit,
            Self::Halt => return text.write_str("interrupted"),
            Self::Failure(cause) => return text.write_str(cause),
        };
        write!(text, "`{bot}` forfeits in game {game}: {reason}")?;
        if !last_words.is_empty() {
            write!(text, "\nIts standard error ended with:\n{}", last_words.join("\n"))?;
        }
        Ok(())
    }
}

impl std::error::Error for Stop {}
