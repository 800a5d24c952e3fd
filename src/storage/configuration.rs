//! The files that people write by hand: `config.toml` and themes.

use std::path::Path;

use anyhow::Result;
use battleship_game::choice::{Choice, Faulty};
use battleship_game::store::is_absence;

use super::{Home, files};
use crate::app::Model;
use crate::app::settings::{Config, LARGEST_TOML, parse_theme};
use crate::app::theme::{BuiltInThemes, Theme};

const CONFIG: &str = "config.toml";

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

/// A file with a mistake gives the defaults, and a warning that names the line.
pub fn load_config(home: &Home, themes: &Choice<Theme>, warnings: &mut Vec<String>) -> Config {
    let read = || match files::read(&home.configuration.join(CONFIG), LARGEST_TOML) {
        Err(error) if is_absence(&error) => Ok(Config::default()),
        text => Config::parse(&text?, themes, &Model::list_tables()),
    };
    read()
        .map_err(|error| warnings.push(format!("{CONFIG}, {error:#}. Using the defaults.")))
        .unwrap_or_default()
}

fn read_theme(path: &Path, name: &str, built_in: &BuiltInThemes) -> Result<Theme> {
    parse_theme(name, &files::read(path, LARGEST_TOML)?, built_in)
}
