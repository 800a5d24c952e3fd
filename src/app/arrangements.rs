//! Where boards and their words go in a window.

pub mod duel;
pub mod sea;
