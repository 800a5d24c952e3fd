use serde::Deserialize;
use strum::VariantArray;

/// What a piece of the screen is for. A theme gives each role a style, and those on a board a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Text,
    Muted,
    Title,
    Key,
    Selected,
    Good,
    Warning,
    Error,
    Border,
    ActiveBorder,
    Water,
    Miss,
    Ship,
    Hit,
    Sunk,
    Ghost,
    Blocked,
    Marked,
    Cursor,
    Latest,
    Splash,
    Blast,
    Radar,
    Cannon,
    Engine,
    Flagship,
    Enemy,
    Reef,
    Fog,
    FogInRange,
    InRange,
    Plane,
    Fired,
}
