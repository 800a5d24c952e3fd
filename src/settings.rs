//! What the player has chosen, and the files that keep it: `config.toml`, `settings.toml` and themes.

mod config;
mod remembered;
mod switches;
#[cfg(test)]
mod tests;
mod themes;
mod toml_file;

use battleship_ai::Level;
use battleship_engine::{ByPlayer, Player};
use battleship_net::RelayUrl;

pub use config::Config;
pub use remembered::{ChosenRules, Remembered};
pub use switches::{Switch, Switches};
pub use themes::load_themes;

use crate::choice::Choice;
use crate::session::{Name, Occupant, Scenario, Seats};
use crate::theme::{Palette, Theme};

/// The choices in force.
pub struct Settings {
    pub rules: ChosenRules,
    pub scenarios: Choice<Scenario>,
    pub level: Level,
    pub names: ByPlayer<Option<Name>>,
    pub themes: Choice<Theme>,
    pub switches: Switches,
    /// The relay for whoever names none, or why there is none.
    pub relay: Result<RelayUrl, String>,
    /// What `config.toml` said at the start.
    pub config: Config,
    /// What has been changed on the settings screen, and not sent to be stored yet.
    pub changes: Remembered,
}

impl Settings {
    /// A theme with glyphs of its own was made for symbols.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.get(switch).unwrap_or(match switch {
            Switch::Pictures => !self.themes.current().has_own_glyphs,
            Switch::Shading | Switch::Animation => true,
            Switch::Sound => false,
        })
    }

    pub fn flip(&mut self, switch: Switch) {
        let is_on = !self.is_on(switch);
        self.switches.set(switch, is_on);
        self.changes.switches.set(switch, is_on);
    }

    /// The colours for pictures, unless boards are drawn in symbols.
    pub fn palette(&self) -> Option<&Palette> {
        self.themes.current().palette.as_ref().filter(|_| self.is_on(Switch::Pictures))
    }

    /// The person at the keyboard against an opponent, each under their name.
    pub fn seat_players(&self, side: Player, opponent: Occupant) -> Seats {
        let mut seats = Seats::on_side(side, opponent);
        self.name_players(&mut seats);
        seats
    }

    /// Outside hot seat, a person has the first name on either side.
    pub fn name_players(&self, seats: &mut Seats) {
        let name = |player| match seats.is_hot_seat() {
            true => self.names[player].clone(),
            false => self.names[Player::One].clone().filter(|_| seats.is_here(player)),
        };
        seats.fill_names(&ByPlayer::from_fn(name));
    }
}
