#![doc = include_str!("../README.md")]

mod battle;

mod berth_table;
mod duel;
mod heat;
mod level;
mod odds;
mod puzzle;

pub use battle::Admiral;
pub use duel::{
    Coach, Duellist, Grade, Habit, Judgement, Likeness, Mistake, PastGame, Portrait, Taste,
};
#[cfg(feature = "training")]
pub use duel::{Levelling, Marks, Training};
pub use level::Level;
pub use odds::{Odds, Position, PositionError};
