use std::fmt;
use std::str::FromStr;

use battleship_engine::Preset;
use strum::VariantArray;

use crate::choice::find_named;

/// What `--rules` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ruleset {
    Duel(Preset),
    Fleet,
}

impl Ruleset {
    pub fn all() -> impl Iterator<Item = Self> {
        Preset::VARIANTS.iter().copied().map(Self::Duel).chain([Self::Fleet])
    }

    pub fn name(self) -> &'static str {
        self.preset().map_or("fleet", Preset::into)
    }

    pub fn preset(self) -> Option<Preset> {
        match self {
            Self::Duel(preset) => Some(preset),
            Self::Fleet => None,
        }
    }
}

impl From<Ruleset> for &'static str {
    fn from(ruleset: Ruleset) -> Self {
        ruleset.name()
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

impl FromStr for Ruleset {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        find_named(Self::all(), name)
    }
}
