//! Files that appear whole or not at all, and are never lost by being unreadable.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::game::NewerVersion;
use crate::input::read_text;

pub const LARGEST_TOML: usize = 64 * 1024;

/// Writes the first of `paths` that does not exist yet.
pub fn create(paths: impl IntoIterator<Item = PathBuf>, text: &str) -> io::Result<PathBuf> {
    for path in paths.into_iter().filter(|path| path.symlink_metadata().is_err()) {
        match draft(&path, text)?.persist_noclobber(&path) {
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {}
            outcome => return Ok(outcome.map(|_| path)?),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    Ok(draft(path, text)?.persist(path).map(drop)?)
}

/// Anything but a plain file is refused, because reading it might never end.
pub fn read(path: &Path, limit: usize) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    read_text(File::open(path)?, limit)
}

/// `None` if there is no such file.
pub fn read_if_present(path: &Path, limit: usize) -> io::Result<Option<String>> {
    match read(path, limit) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

/// The files of a folder with an extension, in the order of their names.
pub fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name())
        .collect();
    names.sort_unstable();
    let paths = names.into_iter().map(|name| folder.join(name));
    paths
        .filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)))
        .collect()
}

/// Says why one of the game's own files could not be used. A damaged one is given another name, so
/// that it is neither met again nor overwritten. Any other is left alone.
pub fn quarantine(path: &Path, error: &Error) -> String {
    let name = path.file_name().unwrap_or_default().display();
    if error.is::<NewerVersion>() || error.is::<io::Error>() {
        return format!("{name} was left alone: {error:#}.");
    }
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    match names
        .find(|path| path.symlink_metadata().is_err())
        .filter(|refuge| fs::rename(path, refuge).is_ok())
    {
        Some(refuge) => format!(
            "A damaged file was set aside as {}: {error:#}.",
            refuge.file_name().unwrap_or_default().display()
        ),
        None => format!("{name} is damaged: {error:#}."),
    }
}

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

fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all().map(|()| file)
}
