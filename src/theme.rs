//! Colours and glyphs, named by the role they play.

mod colour;
mod file;
mod role;

use std::collections::HashMap;
use std::env;

use anyhow::{Context, Result};
use itertools::Itertools;
use ratatui::style::Style;

pub use colour::ColourDepth;
use file::ThemeFile;
pub use role::Role;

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

impl Theme {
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

/// Every theme on offer, and the one in use.
#[derive(Clone, Debug)]
pub struct Themes {
    themes: Vec<Theme>,
    selected: usize,
}

impl Themes {
    /// The built-in themes, with `dark` in use.
    pub fn built_in(depth: ColourDepth) -> Result<Self> {
        let parse = |(name, text)| Ok((name, toml::from_str(text)?));
        let files: HashMap<&str, ThemeFile> =
            BUILT_IN.into_iter().map(parse).collect::<Result<_>>()?;
        let themes = BUILT_IN.iter().map(|(name, _)| files[name].resolve(name, &files, depth));
        Ok(Self { themes: themes.try_collect()?, selected: 0 })
    }

    /// The themes, with the one in use that the environment asks for.
    pub fn load(depth: ColourDepth) -> Result<Self> {
        let mut themes = Self::built_in(depth)?;
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            themes.select(COLOURLESS)?;
        }
        Ok(themes)
    }

    pub fn current(&self) -> &Theme {
        &self.themes[self.selected]
    }

    pub fn select(&mut self, name: &str) -> Result<()> {
        let spelling = name.to_lowercase().replace("color", "colour");
        let position = self.themes.iter().position(|theme| theme.name == spelling);
        self.selected = position.with_context(|| {
            let names = self.themes.iter().map(|theme| &theme.name).join(", ");
            format!("there is no theme called '{name}'; choose from {names}")
        })?;
        Ok(())
    }

    pub fn cycle(&mut self, step: isize) {
        self.selected =
            (self.selected as isize + step).rem_euclid(self.themes.len() as isize) as usize;
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_style_is_legible_at_every_depth() {
        for depth in [ColourDepth::Basic, ColourDepth::Indexed, ColourDepth::Full] {
            for theme in Themes::built_in(depth).unwrap().themes {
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
        ];
        for theme in Themes::built_in(ColourDepth::Full).unwrap().themes {
            assert!(
                roles.iter().map(|&role| theme.glyph(role)).chain([' ']).all_unique(),
                "{}",
                theme.name
            );
        }
    }
}
