use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{BoardSize, Fleet, Gunnery, Touching};

/// A named set of duel rules.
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
pub enum Preset {
    /// A board from 5×5 to 10×10 with a fleet to match. Ships touch at corners only.
    #[default]
    Standard,
    /// 10×10 with five ships, which may touch.
    Classic,
    /// Classic, with a shot each turn for every ship afloat.
    Salvo,
    /// 10×10 with ten ships that never touch. A hit earns another shot.
    SeaBattle,
}

impl Preset {
    /// The size of the board, unless the preset leaves it to the players.
    pub fn fixed_size(self) -> Option<BoardSize> {
        (self != Self::Standard).then_some(BoardSize::LARGEST)
    }

    /// The size of the board when none is chosen.
    pub fn default_size(self) -> BoardSize {
        self.fixed_size().unwrap_or(BoardSize::SMALLEST)
    }

    /// The preset's fleet on a board of this size.
    pub fn fleet(self, size: BoardSize) -> Fleet {
        match self {
            Self::Standard => Fleet::standard(size),
            Self::Classic | Self::Salvo => Fleet::standard(BoardSize::LARGEST),
            Self::SeaBattle => Fleet::SEA_BATTLE,
        }
    }

    /// The preset's touching rule.
    pub fn touching(self) -> Touching {
        match self {
            Self::Standard => Touching::Corners,
            Self::Classic | Self::Salvo => Touching::Any,
            Self::SeaBattle => Touching::None,
        }
    }

    /// How many shots make a turn.
    pub fn gunnery(self) -> Gunnery {
        match self {
            Self::Standard | Self::Classic => Gunnery::Single,
            Self::Salvo => Gunnery::Salvo,
            Self::SeaBattle => Gunnery::Streak,
        }
    }
}
