//! Theme files that users add.

use std::path::Path;

use anyhow::Result;

use super::toml_file::{LARGEST_TOML, blame, parse_toml};
use crate::choice::{Choice, Faulty};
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
        let name = files::name_after(&path);
        match read_theme(&path, &name, built_in) {
            Ok(theme) => themes.add(theme),
            Err(error) => {
                let file = path.file_name().unwrap_or_default().display();
                let mistake = format!("themes/{file}, {error:#}");
                warnings.push(themes.withhold(Faulty { name, mistake }));
            }
        }
    }
    Ok(themes)
}

fn read_theme(path: &Path, name: &str, built_in: &BuiltInThemes) -> Result<Theme> {
    let text = files::read(path, LARGEST_TOML)?;
    built_in
        .extend(name, parse_toml(&text)?)
        .map_err(|StyleError { offset, cause }| blame(&text, offset, cause))
}
