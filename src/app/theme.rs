//! Colours and glyphs, named by the role they play.

mod colour;
mod depth;
mod file;
mod palette;
mod role;

use std::collections::HashMap;

use anyhow::Result;
use battleship_game::choice::{Choice, Named};
use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::style::Style;

pub use depth::ColourDepth;
pub use file::{StyleError, ThemeFile};
pub use palette::{Palette, Rgb};
pub use role::Role;

pub const COLOURLESS: &str = "monochrome";
pub const ASCII: &str = "ascii";
const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
    (COLOURLESS, include_str!("../../assets/themes/monochrome.toml")),
    (ASCII, include_str!("../../assets/themes/ascii.toml")),
];

#[derive(Clone, Debug)]
pub struct Theme {
    pub name: String,
    pub description: String,
    /// `None` if the theme or the terminal has too few colours for pictures.
    pub palette: Option<Palette>,
    pub has_own_glyphs: bool,
    styles: HashMap<Role, Style>,
    glyphs: HashMap<Role, Vec<char>>,
    substitutes: HashMap<char, char>,
}

/// The themes in `assets`, which other themes extend.
pub struct BuiltInThemes {
    files: HashMap<&'static str, ThemeFile>,
    depth: ColourDepth,
}

impl BuiltInThemes {
    pub fn new(depth: ColourDepth) -> Result<Self> {
        let parse = |(name, text)| Ok((name, toml::from_str(text)?));
        Ok(Self { files: BUILT_IN.into_iter().map(parse).collect::<Result<_>>()?, depth })
    }

    /// All of them, with `dark` chosen.
    pub fn list(&self) -> Result<Choice<Theme>> {
        let themes = BUILT_IN
            .iter()
            .map(|(name, _)| self.files[name].resolve(name, &self.files, self.depth));
        Choice::new(themes.try_collect().map_err(|error: StyleError| anyhow::anyhow!(error.cause))?)
    }

    /// A user's theme. It extends `dark` unless it names another.
    pub fn extend(&self, name: &str, file: ThemeFile) -> Result<Theme, StyleError> {
        file.extend_by_default(BUILT_IN[0].0).resolve(name, &self.files, self.depth)
    }
}

impl Named for Theme {
    const KIND: &str = "theme";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Theme {
    pub fn style(&self, role: Role) -> Style {
        self.styles.get(&role).copied().unwrap_or_default()
    }

    pub fn glyph(&self, role: Role) -> char {
        self.animate(role, 0.0)
    }

    /// The glyph that is so far, from 0 to 1, from a role's first to its last.
    pub fn animate(&self, role: Role, progress: f32) -> char {
        let pick = |glyphs: &Vec<char>| {
            glyphs[((progress * glyphs.len() as f32) as usize).min(glyphs.len() - 1)]
        };
        self.glyphs.get(&role).map_or(' ', pick)
    }

    pub fn allows(&self, symbol: char) -> bool {
        !self.substitutes.contains_key(&symbol)
    }

    /// Replaces each symbol that this theme avoids.
    pub fn substitute(&self, frame: &mut Buffer) {
        if self.substitutes.is_empty() {
            return;
        }
        for cell in &mut frame.content {
            if let Some(&substitute) =
                cell.symbol().chars().next().and_then(|symbol| self.substitutes.get(&symbol))
            {
                cell.set_char(substitute);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;
    use strum::VariantArray;

    use super::*;

    fn list_themes(depth: ColourDepth) -> impl Iterator<Item = Theme> {
        let mut themes = BuiltInThemes::new(depth).unwrap().list().unwrap();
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

    fn extend(text: &str, depth: ColourDepth) -> Theme {
        let file = toml::from_str(text).unwrap();
        BuiltInThemes::new(depth).unwrap().extend("own", file).ok().unwrap()
    }

    #[test]
    fn a_colour_may_be_one_value_in_any_usual_spelling() {
        for (value, exact, stand_in) in [
            ("'#0B4F9C'", Color::Rgb(11, 79, 156), Color::Blue),
            ("'#00a'", Color::Rgb(0, 0, 170), Color::Blue),
            ("['#00a']", Color::Rgb(0, 0, 170), Color::Blue),
            ("'rgb(0, 150, 0)'", Color::Rgb(0, 150, 0), Color::Green),
            ("'Teal'", Color::Rgb(0, 128, 128), Color::Cyan),
            ("'bright-blue'", Color::LightBlue, Color::LightBlue),
            ("19", Color::Indexed(19), Color::Blue),
            ("'default'", Color::Reset, Color::Reset),
            ("['#00a', '#a00']", Color::Rgb(0, 0, 170), Color::Red),
        ] {
            let text = format!("colours.Sea = {value}");
            let [full, basic] = [ColourDepth::Full, ColourDepth::Basic]
                .map(|depth| extend(&text, depth).style(Role::Water));
            assert_eq!([full.bg, basic.bg], [Some(exact), Some(stand_in)], "{value}");
            assert_ne!(basic.fg, basic.bg, "{value}");
        }
    }

    #[test]
    fn a_page_that_is_left_to_the_terminal_keeps_the_pictures() {
        let theme = extend("colours = { page = 'default', ink = 'default' }", ColourDepth::Full);
        assert_eq!(theme.style(Role::Text), Style::new().fg(Color::Reset).bg(Color::Reset));
        let palette = theme.palette.unwrap();
        let reduce = |role| palette.reduce(palette.ground(role), &mut HashMap::new());
        assert_eq!([Role::Text, Role::Water].map(reduce), [Color::Reset, Color::Rgb(15, 60, 116)]);
    }

    #[test]
    fn pictures_need_a_theme_with_colours_and_more_than_sixteen() {
        let count = |depth| list_themes(depth).filter(|theme| theme.palette.is_some()).count();
        assert_eq!(
            [ColourDepth::Basic, ColourDepth::Indexed, ColourDepth::Full].map(count),
            [0, 3, 3]
        );
    }

    #[test]
    fn a_users_theme_colours_the_pictures_unless_its_ships_have_no_colour() {
        let find_sea = |text| {
            extend(text, ColourDepth::Full).palette.map(|palette| palette.ground(Role::Water))
        };
        assert_eq!(find_sea("colours.sea = ['#000000', 'black']"), Some(Rgb::BLACK));
        assert_eq!(find_sea("styles.ship = 'reverse'"), None);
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
            Role::Excluded,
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
