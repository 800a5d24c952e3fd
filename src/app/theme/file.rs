//! A theme as it is written in TOML.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};
use battleship_game::text::sanitise;
use ratatui::style::Style;
use serde::Deserialize;
use toml::Spanned;
use unicode_width::UnicodeWidthChar;

use super::colour::{Colour, keep_legible};
use super::{ColourDepth, Palette, Role, Theme};

const PAGE: &str = "page";
const INK: &str = "ink";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeFile {
    description: String,
    extends: Option<Spanned<String>>,
    #[serde(alias = "colors")]
    colours: HashMap<String, Colour>,
    styles: HashMap<Role, Spanned<String>>,
    glyphs: HashMap<Role, Glyphs>,
    substitutes: HashMap<String, Glyphs>,
}

/// A mistake that shows only once a theme is put together, and the byte where it is.
pub struct StyleError {
    pub offset: usize,
    pub cause: String,
}

/// One or more symbols, each one column wide.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Glyphs(Vec<char>);

impl TryFrom<String> for Glyphs {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_narrow = |glyph: char| glyph.width() == Some(1);
        if text.is_empty() || !text.chars().all(is_narrow) {
            return Err("a glyph must be one column wide");
        }
        Ok(Self(text.chars().collect()))
    }
}

impl ThemeFile {
    pub(super) fn extend_by_default(mut self, parent: &str) -> Self {
        self.extends.get_or_insert_with(|| Spanned::new(0..0, parent.to_owned()));
        self
    }

    pub(super) fn resolve(
        &self,
        name: &str,
        parents: &HashMap<&str, Self>,
        depth: ColourDepth,
    ) -> Result<Theme, StyleError> {
        let whole = self.inherit(parents)?;
        let styles = whole.parse_styles(depth)?;
        let palette = whole.mix_palette(&self.find_parent(parents)?, depth)?;
        let substitutes = whole.substitutes.iter();
        Ok(Theme {
            name: sanitise(name),
            description: sanitise(&self.description),
            palette,
            has_own_glyphs: !self.glyphs.is_empty(),
            styles,
            substitutes: substitutes
                .flat_map(|(symbols, glyphs)| symbols.chars().map(|symbol| (symbol, glyphs.0[0])))
                .collect(),
            glyphs: whole.glyphs.into_iter().map(|(role, glyphs)| (role, glyphs.0)).collect(),
        })
    }

    /// With all that it inherits in turn.
    fn find_parent(&self, parents: &HashMap<&str, Self>) -> Result<Self, StyleError> {
        let Some(name) = &self.extends else { return Ok(Self::default()) };
        let unknown = || StyleError {
            offset: name.span().start,
            cause: format!("'{name}' is not a built-in theme"),
        };
        parents.get(name.get_ref().to_lowercase().as_str()).ok_or_else(unknown)?.inherit(parents)
    }

    fn inherit(&self, parents: &HashMap<&str, Self>) -> Result<Self, StyleError> {
        let mut whole = self.find_parent(parents)?;
        whole
            .colours
            .extend(self.colours.iter().map(|(name, &colour)| (name.to_lowercase(), colour)));
        whole.styles.extend(self.styles.clone());
        whole.glyphs.extend(self.glyphs.clone());
        whole.substitutes.extend(self.substitutes.clone());
        Ok(whole)
    }

    /// Pictures mix colours, so a page or an ink that is left to the terminal counts as the parent's.
    fn mix_palette(
        &self,
        parent: &Self,
        depth: ColourDepth,
    ) -> Result<Option<Palette>, StyleError> {
        let is_default =
            |name: &str| self.colours.get(name).is_some_and(|colour| colour.is_default());
        let assumed = parent.colours.clone().into_iter();
        let mut paints = self.clone();
        paints.colours.extend(
            assumed.filter(|(name, _)| [PAGE, INK].contains(&name.as_str()) && is_default(name)),
        );
        let mut palette = Palette::new(&paints.parse_styles(ColourDepth::Full)?, depth);
        palette.iter_mut().filter(|_| is_default(PAGE)).for_each(Palette::clear_page);
        Ok(palette)
    }

    fn parse_styles(&self, depth: ColourDepth) -> Result<HashMap<Role, Style>, StyleError> {
        let parse = |(&role, words): (&Role, &Spanned<String>)| match self
            .parse_style(words.get_ref(), depth)
        {
            Ok(style) => Ok((role, style)),
            Err(error) => Err(StyleError { offset: words.span().start, cause: error.to_string() }),
        };
        self.styles.iter().map(parse).collect()
    }

    /// Reads words such as `bold foam on sea`.
    fn parse_style(&self, words: &str, depth: ColourDepth) -> Result<Style> {
        let mut style = Style::new();
        for word in words.split_whitespace() {
            let name = word.to_lowercase();
            style = match (name.as_str(), self.colours.get(&name)) {
                (_, Some(colour)) if style.fg.is_none() => style.fg(colour.reduce(depth)),
                (_, Some(colour)) => style.bg(colour.reduce(depth)),
                ("on", _) => style,
                ("bold", _) => style.bold(),
                ("dim", _) => style.dim(),
                ("underline", _) => style.underlined(),
                ("reverse", _) => style.reversed(),
                _ => bail!("'{word}' in the style '{words}' is not one of the theme's colours"),
            };
        }
        ensure!(
            style.fg.is_some() == style.bg.is_some(),
            "the style '{words}' needs two colours, or none"
        );
        style.fg = style.fg.zip(style.bg).map(|(ink, ground)| keep_legible(ink, ground));
        Ok(style)
    }
}
