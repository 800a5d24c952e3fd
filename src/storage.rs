//! Files: where they are, how they are written safely, and the library of games.

pub mod files;
mod home;
mod journals;
mod key_file;
mod library;
mod lock;
mod matches;
mod notebooks;
#[cfg(test)]
mod recorded_matches;
mod scenarios;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use home::Home;
pub use journals::{JournalFile, list_journals, read_journal};
pub use key_file::{KeyFile, find_usual_relay};
pub use library::{Library, SaveSlot, read_record, read_sent_record};
pub use lock::Lock;
pub use matches::Matches;
pub use notebooks::Notebooks;
pub use scenarios::{LocatedFault, load_scenarios, locate_fault, read_scenario};
