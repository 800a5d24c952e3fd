use anyhow::{Error, Result, anyhow};
use serde::de::DeserializeOwned;

use crate::app::theme::{BuiltInThemes, StyleError, Theme};

pub const LARGEST_TOML: usize = 64 * 1024;

/// Reads TOML in which `True` and `FALSE` count too. An error names its line.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T> {
    let lower_boolean = |line: &str| match line.split_once('=') {
        Some((key, value))
            if ["true", "false"].contains(
                &value.split('#').next().unwrap_or(value).trim().to_ascii_lowercase().as_str(),
            ) =>
        {
            format!("{key}={}", value.to_ascii_lowercase())
        }
        _ => line.to_owned(),
    };
    let text: String = text.split_inclusive('\n').map(lower_boolean).collect();
    toml::from_str(&text).map_err(|error| {
        blame(&text, error.span().unwrap_or_default().start, error.message().trim_end())
    })
}

/// An error at a byte of a text.
pub fn blame(text: &str, offset: usize, cause: impl std::fmt::Display) -> Error {
    anyhow!("line {}: {cause}", 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
}

/// A theme that a user has added.
pub fn parse_theme(name: &str, text: &str, built_in: &BuiltInThemes) -> Result<Theme> {
    built_in
        .extend(name, parse_toml(text)?)
        .map_err(|StyleError { offset, cause }| blame(text, offset, cause))
}
