//! What the player has chosen, and the texts that keep it: `config.toml`, `settings.toml` and themes.

mod config;
mod remembered;
mod switches;
mod toml_file;

use battleship_ai::Level;
use battleship_engine::{ByPlayer, Player};
use battleship_game::choice::Choice;
use battleship_game::invitation::PageAddress;
use battleship_game::platform::Platform;
use battleship_game::session::{Name, Occupant, Scenario, Seats};
use battleship_game::wording::daily::Squares;
use battleship_net::RelayUrl;

pub use config::Config;
pub use remembered::{ChosenRules, Remembered};
pub use switches::{Switch, Switches};
pub use toml_file::{LARGEST_TOML, parse_theme};

use super::theme::{Palette, Theme};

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
    /// Where a friend can play in a browser, if that is known.
    pub page: Option<PageAddress>,
    pub platform: Platform,
    /// Whether the command line has named a program to play against.
    pub has_bot: bool,
    /// What `config.toml` said at the start.
    pub config: Config,
}

/// One choice that a player makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingChange {
    Rules(ChosenRules),
    /// By its position among those on offer.
    Scenario(usize),
    Level(Level),
    Name(Player, Option<Name>),
    Theme(usize),
    Switch(Switch, bool),
}

impl Settings {
    /// As they were left, and the usual ones for the rest.
    pub fn restore(
        remembered: &Remembered,
        platform: Platform,
        mut themes: Choice<Theme>,
        mut scenarios: Choice<Scenario>,
    ) -> Self {
        themes.select_if_offered(remembered.theme.as_deref());
        scenarios.select_if_offered(remembered.scenario.as_deref());
        Self {
            rules: remembered.rules.unwrap_or_default(),
            scenarios,
            level: remembered.level.unwrap_or_default(),
            names: ByPlayer::from_fn(|player| remembered.names[player].as_ref()?.parse().ok()),
            themes,
            switches: remembered.switches.clone(),
            relay: Ok(RelayUrl::public()),
            page: None,
            has_bot: false,
            platform,
            config: Config::default(),
        }
    }

    /// The relay that a link has chosen. In a terminal, only the player can choose one.
    pub fn find_linked_relay(&self) -> Option<&RelayUrl> {
        self.relay
            .as_ref()
            .ok()
            .filter(|&relay| self.platform.is_browser() && *relay != RelayUrl::public())
    }

    /// A theme with glyphs of its own was made for symbols.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.get(switch).unwrap_or(match switch {
            Switch::Pictures => !self.themes.current().has_own_glyphs,
            Switch::Shading | Switch::Animation => true,
            Switch::Sound => false,
        })
    }

    pub fn flip(&self, switch: Switch) -> SettingChange {
        SettingChange::Switch(switch, !self.is_on(switch))
    }

    /// Returns what there is to remember of it.
    pub fn apply(&mut self, change: SettingChange) -> Remembered {
        let mut choices = Remembered::default();
        match change {
            SettingChange::Rules(rules) => {
                self.rules = rules;
                choices.rules = Some(rules);
            }
            SettingChange::Scenario(position) => {
                self.scenarios.select_position(position);
                choices.scenario = Some(self.scenarios.current().name.clone());
            }
            SettingChange::Level(level) => {
                self.level = level;
                choices.level = Some(level);
            }
            SettingChange::Name(player, name) => {
                choices.names[player] =
                    Some(name.as_ref().map(Name::to_string).unwrap_or_default());
                self.names[player] = name;
            }
            SettingChange::Theme(position) => {
                self.themes.select_position(position);
                choices.theme = Some(self.themes.current().name.clone());
            }
            SettingChange::Switch(switch, is_on) => {
                self.switches.set(switch, is_on);
                choices.switches.set(switch, is_on);
            }
        }
        choices
    }

    /// The colours for pictures, unless boards are drawn in symbols.
    pub fn palette(&self) -> Option<&Palette> {
        self.themes.current().palette.as_ref().filter(|_| self.is_on(Switch::Pictures))
    }

    /// For the lines that share a daily challenge.
    pub fn choose_squares(&self) -> Squares {
        self.palette().map_or(Squares::Plain, |_| Squares::Coloured)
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
