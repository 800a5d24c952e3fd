use std::env;

use anstyle::RgbColor;
use ratatui::style::Color;
use serde::Deserialize;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// Sixteen.
    Basic,
    /// 256.
    Indexed,
    /// Any.
    Full,
}

impl ColourDepth {
    pub fn detect() -> Self {
        let mentions = |variable, word| env::var(variable).is_ok_and(|value| value.contains(word));
        if cfg!(windows) || mentions("COLORTERM", "truecolor") || mentions("COLORTERM", "24bit") {
            Self::Full
        } else if mentions("TERM", "256") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }
}

/// An exact colour, and its stand-in among the basic sixteen.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "[String; 2]")]
pub struct Colour {
    exact: Color,
    basic: Color,
}

impl Colour {
    pub fn reduce(self, depth: ColourDepth) -> Color {
        match (depth, self.exact) {
            (ColourDepth::Basic, _) => self.basic,
            (ColourDepth::Indexed, Color::Rgb(red, green, blue)) => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index())
            }
            _ => self.exact,
        }
    }
}

impl TryFrom<[String; 2]> for Colour {
    type Error = String;

    fn try_from([exact, basic]: [String; 2]) -> Result<Self, String> {
        let parse = |name: &str| match name.to_lowercase().as_str() {
            "white" => Ok(Color::Gray),
            name => name.parse().map_err(|_| format!("'{name}' is not a colour")),
        };
        Ok(Self { exact: parse(&exact)?, basic: parse(&basic)? })
    }
}
