//! The model of the full-screen game, and how messages change it. Nothing here does any I/O.

mod aim;
mod chat;
mod cursor;
mod friend;
mod message;
mod model;
mod motion;
mod new_games;
mod orientation;
mod overlay;
mod play;
mod request;
pub mod screens;
mod steps;
#[cfg(test)]
mod tests;
mod timeline;
mod typed_line;

pub use friend::{Friend, Remark};
pub use message::{
    Batch, Effect, Gesture, Input, Loaded, Message, Pairing, SaveState, Spot, StorageRequest,
};
pub use model::{Focus, Model, Opening};
pub use motion::{Animation, Motion, Path};
pub use new_games::NewGames;
pub use orientation::Orientation;
pub use overlay::Overlay;
pub use play::Scene;
pub use request::{Network, Notice, Question, SettingsUse};
pub use timeline::FRAME_TIME;
#[cfg(unix)]
pub use typed_line::LARGEST_PASTE;
pub use typed_line::TypedLine;
