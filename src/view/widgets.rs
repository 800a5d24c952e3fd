//! The parts that screens are put together from, boards aside.

pub mod banner;
pub mod bars;
pub mod chat;
pub mod fleets;
pub mod footer;
pub mod header;
pub mod help;
pub mod legend;
pub mod log;
pub mod message;
pub mod news;
mod panel;
pub mod preview;
pub mod roster;
pub mod scenery;
pub mod study;
pub mod table;
pub mod tally;
pub mod waters;
