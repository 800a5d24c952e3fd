#![doc = include_str!("../README.md")]

mod duel;
mod heat;
mod level;

pub use duel::Duellist;
pub use level::Level;
