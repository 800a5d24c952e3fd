//! The console's stored games, each a script. As with other games, a program writes only to a file
//! whose name it made up, and resumes a game by renaming it.

use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::console::ConsoleGame;
use crate::store::{Folder, Store, StoredFile};

pub struct JournalFile {
    store: Arc<dyn Store>,
    file: StoredFile,
    /// How much of the journal is stored.
    saved_length: usize,
}

impl JournalFile {
    /// In bytes.
    pub const LARGEST: usize = 4 * 1024 * 1024;

    pub fn new(store: Arc<dyn Store>) -> Self {
        let file = Folder::ConsoleGames.locate(store.invent_name());
        Self { store, file, saved_length: 0 }
    }

    /// The latest game that can be resumed. Those in the way are reported to `warnings`.
    pub fn find_latest(&self, warnings: &mut Vec<String>) -> Option<StoredFile> {
        self.store.list_latest_first(Folder::ConsoleGames).into_iter().find(|file| {
            self.read(file)
                .map_err(|error| warnings.push(self.store.quarantine(file, &error)))
                .is_ok()
        })
    }

    pub fn read(&self, file: &StoredFile) -> Result<ConsoleGame> {
        ConsoleGame::restore(&self.store.read(file, Self::LARGEST)?, &file.name.to_string_lossy())
    }

    /// Makes a stored game this one's, and says where to read it. A folder that can't be written
    /// must not stop the game, so there it stays where it is.
    pub fn claim(&self, file: StoredFile) -> StoredFile {
        self.store.rename(&file, &self.file).map_or(file, |()| self.file.clone())
    }

    /// A game that has been won leaves no file.
    pub fn save(&mut self, game: &ConsoleGame) -> Result<()> {
        match game.journal() {
            None => self.store.delete(&self.file)?,
            Some(journal) if journal.len() == self.saved_length => {}
            Some(journal) => {
                ensure!(journal.len() <= Self::LARGEST, "it has outgrown the largest console game");
                self.store.write(&self.file, journal)?;
                self.saved_length = journal.len();
            }
        }
        Ok(())
    }
}
