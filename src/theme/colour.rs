use std::env;

use anstyle::RgbColor;
use ratatui::style::Color;
use serde::Deserialize;
use termprofile::{TermProfile, TermVar, TermVars};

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
        let read = |name| env::var(name).unwrap_or_default();
        if cfg!(windows) { Self::Full } else { Self::recognise(&read("TERM"), &read("COLORTERM")) }
    }

    /// From the values of `TERM` and `COLORTERM`. Over ssh only the first arrives.
    pub(super) fn recognise(name: &str, claim: &str) -> Self {
        let mut variables = TermVars::default();
        (variables.meta.is_terminal, variables.meta.term) = (true, TermVar::new(name));
        let is_claimed = ["truecolor", "24bit"].iter().any(|word| claim.contains(word));
        match TermProfile::detect_with_vars(variables) {
            _ if is_claimed => Self::Full,
            TermProfile::TrueColor => Self::Full,
            _ if name.contains("256") => Self::Indexed,
            _ => Self::Basic,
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
                Color::Indexed(find_index([red, green, blue]))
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

/// The nearest of the 256 colours.
pub(super) fn find_index([red, green, blue]: [u8; 3]) -> u8 {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index()
}
