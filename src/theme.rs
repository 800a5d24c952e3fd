//! Colours and glyphs, named by the role they play.

mod colour;
mod file;
mod role;

use std::collections::HashMap;
use std::env;

use anyhow::Result;
use itertools::Itertools;
use ratatui::style::Style;

pub use colour::ColourDepth;
use file::ThemeFile;
pub use role::Role;

use crate::choice::{Choice, Named};

const COLOURLESS: &str = "monochrome";
const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../assets/themes/dark.toml")),
    ("light", include_str!("../assets/themes/light.toml")),
    ("colour-blind", include_str!("../assets/themes/colour-blind.toml")),
    (COLOURLESS, include_str!("../assets/themes/monochrome.toml")),
    ("ascii", include_str!("../assets/themes/ascii.toml")),
];

#[derive(Clone, Debug)]
pub struct Theme {
    pub name: String,
    pub description: String,
    styles: HashMap<Role, Style>,
    glyphs: HashMap<Role, Vec<char>>,
    substitutes: HashMap<char, char>,
}

impl Named for Theme {
    const KIND: &str = "theme";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Theme {
    /// The built-in themes, with `dark` chosen.
    pub fn built_in(depth: ColourDepth) -> Result<Choice<Self>> {
        let parse = |(name, text)| Ok((name, toml::from_str(text)?));
        let files: HashMap<&str, ThemeFile> =
            BUILT_IN.into_iter().map(parse).collect::<Result<_>>()?;
        Choice::new(
            BUILT_IN
                .iter()
                .map(|(name, _)| files[name].resolve(name, &files, depth))
                .try_collect()?,
        )
    }

    /// The themes, with the one chosen that the environment asks for.
    pub fn load(depth: ColourDepth) -> Result<Choice<Self>> {
        let mut themes = Self::built_in(depth)?;
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            themes.select(COLOURLESS)?;
        }
        Ok(themes)
    }
    pub fn style(&self, role: Role) -> Style {
        self.styles.get(&role).copied().unwrap_or_default()
    }

    pub fn glyph(&self, role: Role) -> char {
        self.animate(role, 0)
    }

    /// The glyph for one frame of an animation.
    pub fn animate(&self, role: Role, frame: usize) -> char {
        self.glyphs
            .get(&role)
            .and_then(|glyphs| glyphs.iter().cycle().nth(frame))
            .copied()
            .unwrap_or(' ')
    }

    /// What this theme draws in place of a symbol that it avoids.
    pub fn substitute(&self, symbol: char) -> Option<char> {
        self.substitutes.get(&symbol).copied()
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn list_themes(depth: ColourDepth) -> impl Iterator<Item = Theme> {
        let mut themes = Theme::built_in(depth).unwrap();
        BUILT_IN
            .into_iter()
            .map(move |(name, _)| themes.select(name).map(|()| themes.current().clone()).unwrap())
    }

    #[test]
    fn every_style_is_legible_at_every_depth() {
        for depth in [ColourDepth::Basic, ColourDepth::Indexed, ColourDepth::Full] {
            for theme in list_themes(depth) {
                let has_colour = theme.style(Role::Text).bg.is_some();
                for &role in Role::VARIANTS {
                    let style = theme.style(role);
                    assert_eq!(
                        [style.fg.is_some(), style.bg.is_some()],
                        [has_colour; 2],
                        "{role:?}"
                    );
                    assert!(
                        !has_colour || style.fg != style.bg,
                        "{} {role:?} {depth:?}",
                        theme.name
                    );
                }
            }
        }
    }

    #[test]
    fn every_state_of_a_cell_has_a_glyph_of_its_own() {
        let roles = [
            Role::Water,
            Role::Miss,
            Role::Ship,
            Role::Hit,
            Role::Sunk,
            Role::Ghost,
            Role::Blocked,
            Role::Marked,
            Role::Radar,
            Role::Cannon,
            Role::Engine,
            Role::Reef,
            Role::Fog,
            Role::FogInRange,
            Role::InRange,
            Role::Plane,
            Role::Fired,
        ];
        for theme in list_themes(ColourDepth::Full) {
            assert!(
                roles.iter().map(|&role| theme.glyph(role)).chain([' ']).all_unique(),
                "{}",
                theme.name
            );
        }
    }
}
