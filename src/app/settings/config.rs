//! `config.toml`, which people edit by hand. The game never writes it.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, anyhow, ensure};
use battleship_engine::{ByPlayer, Player};
use battleship_game::choice::{Choice, Faulty};
use battleship_game::session::Name;
use itertools::Itertools;
use serde::Deserialize;
use toml::Spanned;

use super::switches::{Switch, Switches};
use super::toml_file::{blame, parse_toml};
use crate::app::keys::{Clash, Command, Entry, Key, Keymap};
use crate::app::theme::Theme;

#[derive(Debug, Default, PartialEq)]
pub struct Config {
    pub theme: Option<String>,
    pub switches: Switches,
    pub names: ByPlayer<Option<Name>>,
    pub keymap: Keymap,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile {
    theme: Option<Spanned<String>>,
    pictures: Option<Spanned<toml::Value>>,
    shading: Option<Spanned<toml::Value>>,
    animation: Option<Spanned<toml::Value>>,
    sound: Option<Spanned<toml::Value>>,
    names: NamesTable,
    keys: KeysTable,
}

type KeysTable = BTreeMap<String, Spanned<toml::Value>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NamesTable {
    player1: Option<Spanned<String>>,
    player2: Option<Spanned<String>>,
}

impl Config {
    /// An error names its line. Keys are checked against the `tables` of all the screens.
    pub fn parse(text: &str, themes: &Choice<Theme>, tables: &[Vec<Entry>]) -> Result<Self> {
        let file: ConfigFile = parse_toml(text)?;
        let mut config = Self::default();
        if let Some(theme) = file.theme {
            // A theme with a mistake has been reported already, and is no mistake of this file.
            if let Some(error) =
                themes.find(theme.get_ref()).err().filter(|error| !error.is::<Faulty>())
            {
                return Err(blame(text, theme.span().start, error));
            }
            config.theme = Some(theme.into_inner());
        }
        for (switch, value) in [
            (Switch::Pictures, file.pictures),
            (Switch::Shading, file.shading),
            (Switch::Animation, file.animation),
            (Switch::Sound, file.sound),
        ] {
            if let Some(value) = value {
                let mistake =
                    || blame(text, value.span().start, format!("{switch} is true or false"));
                config.switches.set(switch, parse_switch(value.get_ref()).ok_or_else(mistake)?);
            }
        }
        for (player, name) in Player::BOTH.into_iter().zip([file.names.player1, file.names.player2])
        {
            if let Some(name) = name {
                config.names[player] = Some(
                    name.get_ref()
                        .parse()
                        .map_err(|error| blame(text, name.span().start, error))?,
                );
            }
        }
        if !file.keys.is_empty() {
            config.keymap = parse_keys(text, &file.keys, tables)?;
        }
        Ok(config)
    }
}

fn parse_keys(text: &str, lines: &KeysTable, tables: &[Vec<Entry>]) -> Result<Keymap> {
    let mut bound = HashMap::new();
    let mut offsets = HashMap::new();
    for (name, value) in lines {
        let offset = value.span().start;
        let (command, keys) =
            parse_binding(name, value.get_ref()).map_err(|error| blame(text, offset, error))?;
        bound.insert(command, keys);
        offsets.insert(command, offset);
    }
    let keymap = Keymap::new(&bound, tables)?;
    let locate = |Clash { key, mut commands }| {
        commands.sort_by_key(|command| offsets[command]);
        let [earlier, later] = commands;
        (offsets[&later], format!("{key} is the key for both {earlier} and {later}"))
    };
    let clashes = keymap.list_clashes(tables).into_iter().map(locate).sorted();
    let complaint = clashes.map(|(offset, clash)| blame(text, offset, clash)).join("; ");
    ensure!(complaint.is_empty(), complaint);
    Ok(keymap)
}

fn parse_switch(value: &toml::Value) -> Option<bool> {
    match value.as_str().map(str::to_lowercase).as_deref() {
        Some("on" | "true" | "yes") => Some(true),
        Some("off" | "false" | "no") => Some(false),
        _ => value.as_bool(),
    }
}

fn parse_binding(name: &str, value: &toml::Value) -> Result<(Command, Vec<Key>)> {
    let command = name
        .replace('_', "-")
        .parse()
        .map_err(|_| anyhow!("there is no command called '{name}'"))?;
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    ensure!(!values.is_empty(), "a command needs at least one key");
    let parse_key = |value: &toml::Value| {
        value
            .as_str()
            .and_then(Key::from_name)
            .ok_or(anyhow!("{value} is not a key; write one such as \"t\", \"Enter\" or \"F2\""))
    };
    Ok((command, values.iter().map(parse_key).collect::<Result<_>>()?))
}
