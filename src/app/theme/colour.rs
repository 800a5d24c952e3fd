//! A theme's colour, and what it becomes on terminals with fewer.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use ratatui::style::Color;
use serde::Deserialize;

use super::depth::ColourDepth;

/// In the order of their codes.
pub(super) const SIXTEEN: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];
const DARKEST: [Color; 5] =
    [Color::Black, Color::Red, Color::Blue, Color::Magenta, Color::DarkGray];

/// An exact colour, and its stand-in among the basic sixteen.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Colour {
    exact: Color,
    basic: Color,
}

impl Colour {
    /// Whether it is the terminal's own, whose value is not known.
    pub fn is_default(self) -> bool {
        self.exact == Color::Reset
    }

    pub fn reduce(self, depth: ColourDepth) -> Color {
        match (depth, self.exact) {
            (ColourDepth::Basic, _) => self.basic,
            (ColourDepth::Indexed, Color::Rgb(red, green, blue)) => {
                Color::Indexed(find_index([red, green, blue]))
            }
            _ => self.exact,
        }
    }
}

impl TryFrom<toml::Value> for Colour {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        match value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice) {
            values @ ([exact] | [exact, _]) => Ok(Self {
                exact: parse(exact)?,
                basic: find_stand_in(parse(&values[values.len() - 1])?),
            }),
            _ => Err("a colour is one value, or a value and its stand-in".to_owned()),
        }
    }
}

/// The nearest of the 256 colours.
pub(super) fn find_index([red, green, blue]: [u8; 3]) -> u8 {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index()
}

/// The ink, unless it has come out as the same one of the sixteen as its ground.
pub(super) fn keep_legible(ink: Color, ground: Color) -> Color {
    match ink == ground && SIXTEEN.contains(&ground) {
        false => ink,
        true if DARKEST.contains(&ground) => Color::White,
        true => Color::Black,
    }
}

/// The terminal's sixteen names and its numbers come before the spellings of CSS.
fn parse(value: &toml::Value) -> Result<Color, String> {
    let name = value.as_str().map_or(value.to_string(), |name| name.trim().to_lowercase());
    match (name.as_str(), name.parse(), csscolorparser::parse(&name).map(|css| css.to_rgba8())) {
        ("default" | "transparent", ..) => Ok(Color::Reset),
        ("white", ..) => Ok(Color::Gray),
        (_, Ok(colour), _) => Ok(colour),
        (_, _, Ok([red, green, blue, u8::MAX])) => Ok(Color::Rgb(red, green, blue)),
        (_, _, Ok(_)) => Err(format!("'{name}' is see-through, which a terminal can't show")),
        _ => Err(format!("'{name}' is not a colour; write one such as #0b4f5c, teal or default")),
    }
}

fn find_stand_in(colour: Color) -> Color {
    let nearest = match colour {
        Color::Rgb(red, green, blue) => anstyle_lossy::rgb_to_ansi(RgbColor(red, green, blue), VGA),
        Color::Indexed(index) => anstyle_lossy::xterm_to_ansi(Ansi256Color(index), VGA),
        named => return named,
    };
    SIXTEEN[usize::from(Ansi256Color::from_ansi(nearest).index())]
}
