//! A home's folders as the game's store.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use battleship_game::library::Library;
use battleship_game::store::{EXTENSION, Folder, Lock, Store, StoredFile, spell_name};
use itertools::chain;
use jiff::Timestamp;
use strum::VariantArray;

use super::home::Home;
use super::{files, lock};
use crate::environment::{SystemClock, THREADS};

struct Disk(Home);

pub fn open_library(home: &Home) -> Library {
    Library { store: Arc::new(Disk(home.clone())), clock: Arc::new(SystemClock), threads: THREADS }
}

/// Deletes the drafts that a program left behind when it was killed.
pub fn tidy_up(home: &Home) {
    let folders = Folder::VARIANTS.iter().map(|&folder| home.locate(folder));
    chain(folders, [home.locate_exports()]).for_each(|folder| files::delete_stale_drafts(&folder));
}

impl Disk {
    fn locate(&self, file: &StoredFile) -> PathBuf {
        self.0.locate(file.folder).join(&file.name)
    }
}

impl Store for Disk {
    fn list(&self, folder: Folder) -> Vec<StoredFile> {
        let names = files::list_names(&self.0.locate(folder), folder.extension());
        names.into_iter().map(|name| folder.locate(name)).collect()
    }

    fn list_latest_first(&self, folder: Folder) -> Vec<StoredFile> {
        let mut files = self.list(folder);
        files.sort_by_cached_key(|file| {
            fs::metadata(self.locate(file)).and_then(|metadata| metadata.modified()).ok()
        });
        files.reverse();
        files
    }

    fn exists(&self, file: &StoredFile) -> bool {
        self.locate(file).exists()
    }

    fn is_stale(&self, file: &StoredFile) -> bool {
        files::is_stale(&self.locate(file))
    }

    fn read(&self, file: &StoredFile, limit: usize) -> io::Result<String> {
        files::read(&self.locate(file), limit)
    }

    fn write(&self, file: &StoredFile, text: &str) -> io::Result<()> {
        files::replace(&self.locate(file), text)
    }

    fn write_for_good(&self, file: &StoredFile, text: &str) -> io::Result<()> {
        files::replace_for_good(&self.locate(file), text)
    }

    fn rename(&self, from: &StoredFile, to: &StoredFile) -> io::Result<()> {
        fs::create_dir_all(self.0.locate(to.folder))?;
        fs::rename(self.locate(from), self.locate(to))
    }

    fn delete(&self, file: &StoredFile) -> io::Result<()> {
        files::delete(&self.locate(file))
    }

    fn set_aside(&self, file: &StoredFile) -> io::Result<String> {
        let path = files::set_aside(&self.locate(file))?;
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    fn export(&self, stem: &str, text: &str) -> io::Result<String> {
        let paths = (1..)
            .map(|number| self.0.locate_exports().join(format!("{stem}-{number}.{EXTENSION}")));
        Ok(files::create_for_sharing(paths, text)?.display().to_string())
    }

    fn lock(&self, name: &str, patience: Duration) -> io::Result<Lock> {
        lock::take(&self.locate(&Folder::Locks.locate(name)), patience)
    }

    fn invent_name(&self) -> OsString {
        spell_name(Timestamp::now(), rand::random())
    }
}
