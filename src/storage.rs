//! Files: where they are, how they are written safely, and the library of games.

pub mod files;
mod home;
mod library;
mod scenarios;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use home::Home;
pub use library::{Library, Slot, read_record};
pub use scenarios::{LocatedFault, load_scenarios, locate_fault, read_scenario};
