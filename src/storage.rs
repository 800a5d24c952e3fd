//! The disk: where files are, and how they are read, written and locked safely. It knows no rule.

mod configuration;
mod disk;
pub mod files;
mod home;
mod lock;
mod scenarios;
#[cfg(test)]
mod settings_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use configuration::{load_config, load_themes};
pub use disk::{open_library, tidy_up};
pub use home::Home;
pub use scenarios::{load_scenarios, read_scenario};
