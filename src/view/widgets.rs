//! The parts that screens are put together from, boards aside.

pub mod footer;
pub mod header;
pub mod help;

pub mod log;
pub mod message;
pub mod roster;
pub mod table;
pub mod tally;
