//! What was last chosen on the settings screen. The game writes this file itself.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use battleship_ai::Level;
use battleship_engine::{ByPlayer, Duel, Handicap, Player, RuleOptions, Rules, RulesError};
use battleship_game::notation::parse_player;
use battleship_game::session::Ruleset;
use battleship_game::store::NewerVersion;
use serde::{Deserialize, Serialize};

use super::switches::{Switch, Switches};
use super::toml_file::parse_toml;

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenRules {
    pub ruleset: Ruleset,
    /// A fleet battle uses only their turn limit.
    pub options: RuleOptions,
    /// Of a first duel. Each rematch changes sides.
    pub first_shooter: Player,
    /// It is for one sitting, and is not kept.
    pub handicap: Option<Handicap>,
}

/// The choices that someone has made on the settings screen. What merely came from the command line
/// or the environment is not among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub rules: Option<ChosenRules>,
    pub scenario: Option<String>,
    pub level: Option<Level>,
    /// An empty name is one that was erased.
    pub names: ByPlayer<Option<String>>,
    pub theme: Option<String>,
    pub switches: Switches,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct SettingsFile {
    version: u32,
    rules: Option<String>,
    size: Option<String>,
    fleet: Option<String>,
    touching: Option<String>,
    shots: Option<String>,
    first: Option<String>,
    turn_limit: Option<String>,
    scenario: Option<String>,
    level: Option<String>,
    player1: Option<String>,
    player2: Option<String>,
    theme: Option<String>,
    pictures: Option<bool>,
    shading: Option<bool>,
    animation: Option<bool>,
    sound: Option<bool>,
}

impl Default for ChosenRules {
    fn default() -> Self {
        RuleOptions::default().into()
    }
}

impl From<RuleOptions> for ChosenRules {
    fn from(options: RuleOptions) -> Self {
        Self {
            ruleset: Ruleset::Duel(options.preset),
            options,
            first_shooter: Player::One,
            handicap: None,
        }
    }
}

impl ChosenRules {
    pub fn set_up_duel(self) -> Result<Duel, RulesError> {
        Ok(Duel::with_turn_order(
            Rules::new(self.options)?,
            self.first_shooter,
            self.handicap.into(),
        ))
    }
}

impl Remembered {
    pub fn parse(text: &str) -> Result<Self> {
        NewerVersion::check(parse_toml::<Versioned>(text)?.version, VERSION)?;
        parse_toml::<SettingsFile>(text)?.try_into()
    }

    pub fn spell(self) -> Result<String> {
        Ok(toml::to_string(&SettingsFile::from(self))?)
    }

    /// These choices, and the earlier ones where there are none.
    pub fn or(self, earlier: Self) -> Self {
        Self {
            rules: self.rules.or(earlier.rules),
            scenario: self.scenario.or(earlier.scenario),
            level: self.level.or(earlier.level),
            names: ByPlayer::from_fn(|player| {
                self.names[player].clone().or(earlier.names[player].clone())
            }),
            theme: self.theme.or(earlier.theme),
            switches: self.switches.or(&earlier.switches),
        }
    }
}

impl From<Remembered> for SettingsFile {
    fn from(Remembered { rules, scenario, level, names, theme, switches }: Remembered) -> Self {
        let options = rules.map(|rules| rules.options).unwrap_or_default();
        Self {
            version: VERSION,
            rules: rules.map(|rules| rules.ruleset.name().to_owned()),
            size: spell(options.size),
            fleet: spell(options.fleet),
            touching: spell(options.touching),
            turn_limit: spell(options.turn_limit.turns()),
            shots: spell(options.gunnery),
            first: spell(rules.map(|rules| rules.first_shooter.number())),
            level: spell(level),
            player1: names[Player::One].clone(),
            player2: names[Player::Two].clone(),
            scenario,
            theme,
            pictures: switches.get(Switch::Pictures),
            shading: switches.get(Switch::Shading),
            animation: switches.get(Switch::Animation),
            sound: switches.get(Switch::Sound),
        }
    }
}

impl TryFrom<SettingsFile> for Remembered {
    type Error = anyhow::Error;

    fn try_from(file: SettingsFile) -> Result<Self> {
        let ruleset: Option<Ruleset> = parse(file.rules)?;
        let options = RuleOptions {
            preset: ruleset.and_then(Ruleset::preset).unwrap_or_default(),
            size: parse(file.size)?,
            fleet: parse(file.fleet)?,
            touching: parse(file.touching)?,
            gunnery: parse(file.shots)?,
            turn_limit: parse(file.turn_limit)?.unwrap_or_default(),
        };
        let first_shooter = file.first.as_deref().map_or(Ok(Player::One), parse_player)?;
        Ok(Self {
            rules: ruleset.map(|ruleset| ChosenRules {
                ruleset,
                options,
                first_shooter,
                handicap: None,
            }),
            level: parse(file.level)?,
            names: ByPlayer::new(file.player1, file.player2),
            scenario: file.scenario,
            theme: file.theme,
            switches: Switches::from_iter([
                (Switch::Pictures, file.pictures),
                (Switch::Shading, file.shading),
                (Switch::Animation, file.animation),
                (Switch::Sound, file.sound),
            ]),
        })
    }
}

fn spell(value: Option<impl Display>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn parse<T: FromStr>(text: Option<String>) -> Result<Option<T>> {
    text.map(|text| text.parse().map_err(|_| anyhow!("'{text}' is not a valid choice"))).transpose()
}
