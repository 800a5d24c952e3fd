//! The parts that screens are put together from, boards aside.

pub mod banner;
pub mod bars;
pub mod buoys;
pub mod buttons;
pub mod captain;
pub mod chat;
pub mod fleets;
pub mod footer;
pub mod header;
pub mod legend;
pub mod log;
pub mod minimap;
pub mod news;
pub mod panel;
pub mod preview;
pub mod qr_code;
pub mod roster;
pub mod scenery;
pub mod table;
pub mod tally;
pub mod waters;
