//! Everything on disk.

mod files;
mod home;

pub use home::Home;
