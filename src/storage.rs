//! Everything on disk.

mod config;
mod files;
mod home;
mod library;
mod settings;
#[cfg(test)]
mod tests;
mod themes;

pub use home::Home;
pub use library::{Library, read_record};
