//! What was last chosen on the settings screen. The game writes this file itself.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use battleship_ai::Level;
use battleship_engine::RuleOptions;
use serde::{Deserialize, Serialize};

use super::toml_file::{LARGEST_TOML, parse_toml};
use crate::record::NewerVersion;
use crate::session::Ruleset;
use crate::storage::{Home, files};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenRules {
    pub ruleset: Ruleset,
    /// A fleet battle uses only their turn limit.
    pub options: RuleOptions,
}

/// The choices that someone has made on the settings screen. What merely came from the command line
/// or the environment is not among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub rules: Option<ChosenRules>,
    pub scenario: Option<String>,
    pub level: Option<Level>,
    pub theme: Option<String>,
    pub animation: Option<bool>,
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
    turn_limit: Option<String>,
    scenario: Option<String>,
    level: Option<String>,
    theme: Option<String>,
    animation: Option<bool>,
}

impl Remembered {
    pub fn load(home: &Home, warnings: &mut Vec<String>) -> Self {
        read(home)
            .map_err(|error| warnings.push(files::quarantine(&locate(home), &error)))
            .unwrap_or_default()
    }

    /// Adds to what the file holds now, which another copy may have changed. A file that can't be
    /// read is not overwritten.
    pub fn store(self, home: &Home) -> Result<()> {
        let stored = match read(home) {
            Err(error) if error.is::<NewerVersion>() => return Ok(()),
            outcome => outcome?,
        };
        let text = toml::to_string(&SettingsFile::from(self.or(stored)))?;
        Ok(files::replace(&locate(home), &text)?)
    }

    /// These choices, and the earlier ones where there are none.
    pub fn or(self, earlier: Self) -> Self {
        Self {
            rules: self.rules.or(earlier.rules),
            scenario: self.scenario.or(earlier.scenario),
            level: self.level.or(earlier.level),
            theme: self.theme.or(earlier.theme),
            animation: self.animation.or(earlier.animation),
        }
    }
}

fn locate(home: &Home) -> PathBuf {
    home.data.join("settings.toml")
}

fn read(home: &Home) -> Result<Remembered> {
    let Some(text) = files::read_if_present(&locate(home), LARGEST_TOML)? else {
        return Ok(Remembered::default());
    };
    NewerVersion::check(parse_toml::<Versioned>(&text)?.version, VERSION)?;
    parse_toml::<SettingsFile>(&text)?.try_into()
}

impl From<Remembered> for SettingsFile {
    fn from(Remembered { rules, scenario, level, theme, animation }: Remembered) -> Self {
        let options = rules.map(|rules| rules.options).unwrap_or_default();
        Self {
            version: VERSION,
            rules: rules.map(|rules| rules.ruleset.name().to_owned()),
            size: spell(options.size),
            fleet: spell(options.fleet),
            touching: spell(options.touching),
            turn_limit: spell(options.turn_limit.turns()),
            level: spell(level),
            scenario,
            theme,
            animation,
        }
    }
}

impl TryFrom<SettingsFile> for Remembered {
    type Error = anyhow::Error;

    fn try_from(file: SettingsFile) -> Result<Self> {
        let ruleset: Option<Ruleset> = parse(file.rules)?;
        let mut options = RuleOptions::from(ruleset.and_then(Ruleset::preset).unwrap_or_default());
        (options.size, options.fleet, options.touching) =
            (parse(file.size)?, parse(file.fleet)?, parse(file.touching)?);
        options.turn_limit = parse(file.turn_limit)?.unwrap_or_default();
        Ok(Self {
            rules: ruleset.map(|ruleset| ChosenRules { ruleset, options }),
            level: parse(file.level)?,
            scenario: file.scenario,
            theme: file.theme,
            animation: file.animation,
        })
    }
}

fn spell(value: Option<impl Display>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn parse<T: FromStr>(text: Option<String>) -> Result<Option<T>> {
    text.map(|text| text.parse().map_err(|_| anyhow!("'{text}' is not a valid choice"))).transpose()
}
