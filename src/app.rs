//! The model of the full-screen game, and how messages change it. Nothing here does any I/O.

mod cursor;
mod message;
mod model;
mod new_games;
mod overlay;
mod play;
mod request;
pub mod screens;

#[cfg(test)]
mod tests;
mod timeline;
mod typed_line;

pub use message::{
    Batch, Effect, Gesture, Input, Loaded, Message, SaveState, Spot, StorageRequest,
};
pub use model::{Focus, Model, Opening};
pub use new_games::NewGames;
pub use overlay::Overlay;
pub use play::Scene;
pub use request::{Mode, Notice, Question};
pub use timeline::{Animation, FRAME_TIME, Subject};
pub use typed_line::{LARGEST_PASTE, TypedLine};
