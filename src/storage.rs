//! Files: where they are, how they are written safely, and the library of games.

pub mod files;
mod home;
mod library;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use home::Home;
pub use library::{Library, Slot, read_record};
