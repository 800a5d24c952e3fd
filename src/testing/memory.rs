//! A store and a clock that need no machine.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use battleship_game::store::{Clock, EXTENSION, Folder, Lock, Store, StoredFile};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[derive(Default)]
pub struct MemoryStore {
    /// The one that was written last is last.
    files: Mutex<Vec<(StoredFile, String)>>,
    locks: Arc<Mutex<BTreeSet<String>>>,
    names_taken: AtomicU64,
}

struct HeldLock {
    name: String,
    locks: Arc<Mutex<BTreeSet<String>>>,
}

/// It starts at noon in UTC, and moves on by a second whenever it is read.
pub struct SteppingClock(AtomicI64);

impl MemoryStore {
    fn take(&self, file: &StoredFile) -> Option<String> {
        let mut files = self.files.lock().unwrap();
        let index = files.iter().position(|(stored, _)| stored == file)?;
        Some(files.remove(index).1)
    }
}

impl Store for MemoryStore {
    fn list(&self, folder: Folder) -> Vec<StoredFile> {
        self.list_latest_first(folder).into_iter().sorted().collect()
    }

    fn list_latest_first(&self, folder: Folder) -> Vec<StoredFile> {
        let files = self.files.lock().unwrap();
        files
            .iter()
            .rev()
            .map(|(file, _)| file.clone())
            .filter(|file| file.folder == folder)
            .collect()
    }

    fn exists(&self, file: &StoredFile) -> bool {
        self.list(file.folder).contains(file)
    }

    fn is_stale(&self, _: &StoredFile) -> bool {
        false
    }

    fn read(&self, file: &StoredFile, _: usize) -> io::Result<String> {
        let files = self.files.lock().unwrap();
        Ok(files.iter().find(|(stored, _)| stored == file).ok_or(ErrorKind::NotFound)?.1.clone())
    }

    fn write(&self, file: &StoredFile, text: &str) -> io::Result<()> {
        self.take(file);
        self.files.lock().unwrap().push((file.clone(), text.to_owned()));
        Ok(())
    }

    fn write_for_good(&self, file: &StoredFile, text: &str) -> io::Result<()> {
        self.write(file, text)
    }

    fn rename(&self, from: &StoredFile, to: &StoredFile) -> io::Result<()> {
        self.write(to, &self.take(from).ok_or(ErrorKind::NotFound)?)
    }

    fn delete(&self, file: &StoredFile) -> io::Result<()> {
        self.take(file);
        Ok(())
    }

    fn set_aside(&self, file: &StoredFile) -> io::Result<String> {
        panic!("the game could not read its own {file:?}")
    }

    fn export(&self, stem: &str, _: &str) -> io::Result<String> {
        Ok(format!("{stem}-1.txt"))
    }

    fn lock(&self, name: &str, _: Duration) -> io::Result<Lock> {
        match self.locks.lock().unwrap().insert(name.to_owned()) {
            true => {
                Ok(Box::new(HeldLock { name: name.to_owned(), locks: Arc::clone(&self.locks) }))
            }
            false => Err(ErrorKind::WouldBlock.into()),
        }
    }

    fn invent_name(&self) -> OsString {
        format!("{:06}.{EXTENSION}", self.names_taken.fetch_add(1, Ordering::Relaxed)).into()
    }
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        self.locks.lock().unwrap().remove(&self.name);
    }
}

impl SteppingClock {
    pub fn on(date: Date) -> Self {
        Self(TimeZone::UTC.to_timestamp(date.at(12, 0, 0, 0)).unwrap().as_second().into())
    }
}

impl Clock for SteppingClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_second(self.0.fetch_add(1, Ordering::Relaxed)).unwrap()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::UTC
    }
}
