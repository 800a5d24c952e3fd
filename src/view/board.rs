//! Boards and seas, for every screen that shows one.

pub mod duel;
pub mod grid;
pub mod painter;
pub mod sea;
