//! A match against a person at another keyboard.
//!
//! The game is always worked out anew from the messages of both sides, and does not depend on how
//! those crossed on the way. So both programs come to the same game, whatever the link did.

mod battle;
mod duel;
mod game;
mod message;
mod moves;
mod promise;
mod sealing;
mod state;

pub use battle::{OnlineBattle, Pace};
pub use duel::OnlineDuel;
pub use game::OnlineGame;
pub use message::{LONGEST_CHAT, OnlineMessage};
pub use promise::{Digest, MatchGameId, Secret};
pub use state::{MOST_CHAT_LINES, MatchInput, OnlineMatch};
