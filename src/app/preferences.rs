//! What the settings screen chooses.

use battleship_ai::Level;
use battleship_engine::{Preset, RuleOptions};

use crate::game::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenRules {
    pub ruleset: Ruleset,
    /// A fleet battle uses only their turn limit.
    pub options: RuleOptions,
}

impl Default for ChosenRules {
    fn default() -> Self {
        Self { ruleset: Ruleset::Duel(Preset::default()), options: RuleOptions::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub rules: ChosenRules,
    pub level: Level,
    pub animation: bool,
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

impl Remembered {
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
