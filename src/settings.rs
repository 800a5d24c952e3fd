//! What the player has chosen, and the files that keep it: `config.toml`, `settings.toml` and themes.

mod config;
mod remembered;
#[cfg(test)]
mod tests;
mod themes;
mod toml_file;

use battleship_ai::Level;
use battleship_engine::ByPlayer;

pub use config::Config;
pub use remembered::{ChosenRules, Remembered};
pub use themes::load_themes;

use crate::choice::Choice;

use crate::session::{Name, Occupant, Scenario, Seats};
use crate::theme::Theme;

/// The choices in force.
pub struct Settings {
    pub rules: ChosenRules,
    pub scenarios: Choice<Scenario>,
    pub level: Level,
    pub names: ByPlayer<Option<Name>>,
    pub themes: Choice<Theme>,
    pub animation: bool,
    /// What `config.toml` said at the start.
    pub config: Config,
    /// What has been changed on the settings screen, and not sent to be stored yet.
    pub changes: Remembered,
}

impl Settings {
    /// The person at the keyboard against an opponent, each under their name.
    pub fn seat_players(&self, opponent: Occupant) -> Seats {
        let mut seats = Seats::against(opponent);
        seats.fill_names(&self.names);
        seats
    }
}
