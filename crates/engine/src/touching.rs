use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::Area;

/// How close ships may lie to each other.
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
pub enum Touching {
    /// Side by side, or end to end.
    Any,
    /// At corners only.
    Corners,
    /// Not even at corners.
    None,
}

impl Touching {
    /// The two rectangles that together hold every cell which a ship on `hull` denies to others.
    #[inline]
    pub fn clearance(self, hull: Area) -> [Area; 2] {
        match self {
            Self::Any => [hull; 2],
            Self::Corners => [hull.grow(1, 0), hull.grow(0, 1)],
            Self::None => [hull.grow(1, 1); 2],
        }
    }
}
