use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How well the computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Level {
    /// Hunts at random and follows up its hits.
    Easy,
    /// Hunts on parity and follows a ship's line.
    #[default]
    Normal,
    /// Shoots where the most placements of the remaining ships cross.
    Hard,
    /// Hunts best, hides well and learns its opponent's habits. In a fleet battle it plays as `Hard`.
    Expert,
    /// Shoots as `Expert` does, but so that no hiding place works, and learns ship by ship too. In a
    /// fleet battle with goals, it plays the next turns out.
    Master,
}

impl Level {
    /// Whether it learns from earlier duels.
    pub fn learns(self) -> bool {
        self >= Self::Expert
    }
}
