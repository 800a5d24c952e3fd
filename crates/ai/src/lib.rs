#![doc = include_str!("../README.md")]

mod battle;

mod berth_table;
mod duel;
mod heat;
mod level;
mod odds;
mod puzzle;
mod tactics;
pub mod trainable;

pub use battle::Admiral;
pub use duel::{
    Coach, Duellist, Grade, Habit, Judgement, Likeness, Mistake, PastGame, Portrait, Reason, Taste,
};
pub use level::Level;
pub use odds::{Odds, Position, PositionError};
