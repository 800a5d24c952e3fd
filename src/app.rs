//! The full-screen game, with no input or output of its own.
//!
//! A front end starts a [`Model`], hands it each [`Message`], carries out the [`Effect`]s that come
//! back, and has [`draw`] fill a buffer. `screen.rs` holds the state machine.

mod aim;
mod arrangements;
mod board;
mod canvas;
mod chat;
mod clicks;
mod computation;
mod cursor;
mod effect;
mod finger;
mod frame;
mod friend;
mod input;
pub mod keys;
mod layout;
mod listing;
mod message;
mod model;
mod motion;
mod new_games;
mod orientation;
mod overlay;
mod play;
mod request;
mod scene;
mod screen;
mod screens;
pub mod settings;
pub mod sound;
mod spots;
mod stack;
mod steps;
mod task;
#[cfg(test)]
mod tests;
pub mod theme;
mod timeline;
mod typed_line;
mod widgets;
pub mod words;

pub use clicks::Clicks;
pub use effect::{BoardWork, DailyWork, Effect, GameWork, HistoryWork, LinkWork, Pairing, Work};
pub use finger::Finger;
pub use frame::{draw, list_smallest_sizes};
pub use input::{Gesture, Input, Pointer, Spot, Touch};
pub use listing::Batch;
pub use message::{Inspection, Loaded, Message, SaveState};
pub use model::{Model, ModelStart, Opening};
pub use new_games::NewGames;
pub use screens::lobby::state::LobbyScreen;
pub use spots::Spots;
pub use task::{Answer, Task};
pub use timeline::FRAME_TIME;
pub use typed_line::LARGEST_PASTE;
