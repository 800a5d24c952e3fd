//! A game in progress: the engine's state, who plays it, and where its chance comes from.

mod duel;
mod opponent;
mod seed;

pub use duel::DuelGame;
pub use opponent::Opponent;
pub use seed::Seed;
