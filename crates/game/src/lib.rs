#![doc = include_str!("../README.md")]
#![expect(missing_docs, reason = "it serves this project's front ends, and most names say it all")]

pub mod assistant;
pub mod choice;
pub mod console;
pub mod history;
pub mod invitation;
pub mod library;
pub mod notation;
pub mod platform;
pub mod record;
pub mod session;
pub mod store;
#[cfg(test)]
mod testing;
pub mod text;
pub mod threads;
pub mod wording;
