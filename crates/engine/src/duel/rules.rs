use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::packing::Packer;
use crate::{Berth, BoardSize, Fleet, Preset, RulesError, Touching, TurnLimit};

/// How many shots make a turn.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Gunnery {
    /// One.
    #[strum(serialize = "one")]
    Single,
    /// One for each of the shooter's ships afloat, answered together.
    Salvo,
    /// One, and another after each hit on an intact part.
    #[strum(serialize = "again")]
    Streak,
}

/// Rules as someone asked for them: a preset and what overrides it. [`Rules::new`] checks them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleOptions {
    /// Supplies whatever is not overridden.
    pub preset: Preset,
    /// Overrides the board.
    pub size: Option<BoardSize>,
    /// Overrides the fleet.
    pub fleet: Option<Fleet>,
    /// Overrides the touching rule.
    pub touching: Option<Touching>,
    /// The turn limit.
    pub turn_limit: TurnLimit,
    /// Overrides how many shots make a turn.
    pub gunnery: Option<Gunnery>,
}

impl RuleOptions {
    /// The board in force.
    pub fn size(self) -> BoardSize {
        self.size.unwrap_or(self.preset.default_size())
    }

    /// The fleet in force.
    pub fn fleet(self) -> Fleet {
        self.fleet.unwrap_or(self.preset.fleet(self.size()))
    }

    /// The touching rule in force.
    pub fn touching(self) -> Touching {
        self.touching.unwrap_or(self.preset.touching())
    }

    /// How many shots make a turn.
    pub fn gunnery(self) -> Gunnery {
        self.gunnery.unwrap_or(self.preset.gunnery())
    }
}

impl From<Preset> for RuleOptions {
    fn from(preset: Preset) -> Self {
        Self { preset, ..Self::default() }
    }
}

impl From<Rules> for RuleOptions {
    fn from(Rules { preset, size, fleet, touching, turn_limit, gunnery }: Rules) -> Self {
        Self {
            preset,
            size: Some(size),
            fleet: Some(fleet),
            touching: Some(touching),
            turn_limit,
            gunnery: (gunnery != preset.gunnery()).then_some(gunnery),
        }
    }
}

/// The rules of a duel, known to be playable: the fleet fits on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    preset: Preset,
    size: BoardSize,
    fleet: Fleet,
    touching: Touching,
    turn_limit: TurnLimit,
    gunnery: Gunnery,
}

impl Rules {
    /// Checks that the fleet has ships and that some layout of it exists.
    pub fn new(options: RuleOptions) -> Result<Self, RulesError> {
        let rules @ Self { size, fleet, touching, .. } = Self::resolve(options);
        if fleet.is_empty() {
            return Err(RulesError::Fleet);
        }
        if !Packer::new(rules).can_fit(fleet, size.area().into()) {
            return Err(RulesError::NoRoom { fleet, size, touching });
        }
        Ok(rules)
    }

    fn resolve(options: RuleOptions) -> Self {
        Self {
            preset: options.preset,
            size: options.size(),
            fleet: options.fleet(),
            touching: options.touching(),
            turn_limit: options.turn_limit,
            gunnery: options.gunnery(),
        }
    }

    /// The preset that the rules started from.
    pub fn preset(self) -> Preset {
        self.preset
    }

    /// The size of each board.
    pub fn size(self) -> BoardSize {
        self.size
    }

    /// Each player's ships.
    pub fn fleet(self) -> Fleet {
        self.fleet
    }

    /// How close ships may lie.
    pub fn touching(self) -> Touching {
        self.touching
    }

    /// The turn limit.
    pub fn turn_limit(self) -> TurnLimit {
        self.turn_limit
    }

    /// How many shots make a turn.
    pub fn gunnery(self) -> Gunnery {
        self.gunnery
    }

    /// Every place for a ship of this length on the empty board, in reading order of their heads.
    pub fn berths(self, length: u8) -> &'static [Berth] {
        Berth::list(self.size, self.touching, length)
    }
}

impl Preset {
    /// The preset's own rules.
    pub fn rules(self) -> Rules {
        Rules::resolve(self.into())
    }
}
