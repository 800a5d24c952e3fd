//! Theme files that users add.

use std::path::Path;

use anyhow::Result;

use super::toml_file::{LARGEST_TOML, blame, parse_toml};
use crate::choice::Choice;
use crate::storage::{Home, files};
use crate::theme::{BuiltInThemes, StyleError, Theme};

/// The built-in themes, then those in the `themes` folder, named after their files.
pub fn load_themes(
    home: &Home,
    built_in: &BuiltInThemes,
    warnings: &mut Vec<String>,
) -> Result<Choice<Theme>> {
    let mut themes = built_in.list()?;
    for path in files::list(&home.configuration.join("themes"), "toml") {
        match read_theme(&path, built_in) {
            Ok(theme) => themes.add(theme),
            Err(error) => warnings.push(format!(
                "themes/{}, {error:#}. It is not offered.",
                path.file_name().unwrap_or_default().display()
            )),
        }
    }
    Ok(themes)
}

fn read_theme(path: &Path, built_in: &BuiltInThemes) -> Result<Theme> {
    let text = files::read(path, LARGEST_TOML)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    built_in
        .extend(&name, parse_toml(&text)?)
        .map_err(|StyleError { offset, cause }| blame(&text, offset, cause))
}
