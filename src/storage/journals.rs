//! The console's games on disk, each a script. As in the library, a process writes only to a file
//! whose name it made up, and resumes a game by renaming it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::files;
use super::home::Home;
use super::library::{EXTENSION, invent_name};

const LARGEST_JOURNAL: usize = 4 * 1024 * 1024;

pub struct JournalFile(PathBuf);

/// The latest first.
pub fn list_journals(home: &Home) -> Vec<PathBuf> {
    files::list_latest_first(&home.locate_journals(), EXTENSION)
}

pub fn read_journal(path: &Path) -> Result<String> {
    Ok(files::read(path, LARGEST_JOURNAL)?)
}

impl JournalFile {
    pub fn new(home: &Home) -> Self {
        Self(home.locate_journals().join(invent_name()))
    }

    /// Makes a stored game this one's, and says where to read it. A folder that can't be written
    /// must not stop the game, so there it stays where it is.
    pub fn claim(&self, path: PathBuf) -> PathBuf {
        fs::rename(&path, &self.0).map_or(path, |()| self.0.clone())
    }

    pub fn save(&self, journal: &str) -> Result<()> {
        ensure!(journal.len() <= LARGEST_JOURNAL, "it has outgrown the largest console game");
        Ok(files::replace(&self.0, journal)?)
    }

    pub fn delete(&self) -> Result<()> {
        Ok(files::delete(&self.0)?)
    }
}
