#![doc = include_str!("../README.md")]

mod battle;
mod duel;
mod heat;
mod level;

pub use battle::Admiral;
pub use duel::Duellist;
pub use level::Level;
