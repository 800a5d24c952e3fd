//! Battleship for the terminal.
//!
//! [`app`] is the full-screen game, and [`workers`] do the storing that it asks for. Neither knows
//! a terminal or a disk, so both build for a browser. The feature `terminal` adds the program.

#[expect(missing_docs, reason = "it serves this project's front ends, and most names say it all")]
pub mod app;
#[cfg(feature = "terminal")]
mod arena;
#[cfg(feature = "terminal")]
mod cli;
#[cfg(feature = "terminal")]
mod commands;
#[cfg(feature = "terminal")]
mod environment;
#[cfg(feature = "terminal")]
mod reading;
#[cfg(feature = "terminal")]
mod storage;
#[cfg(feature = "terminal")]
mod terminal;
#[cfg(test)]
mod testing;
pub mod workers;

#[cfg(feature = "terminal")]
pub use commands::{odds::WrittenBoard, run};
