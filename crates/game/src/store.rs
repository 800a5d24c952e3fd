//! What a front end lends for keeping games: somewhere to put texts, and the time.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::time::Duration;

use anyhow::Error;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use strum::VariantArray;

/// That of everything but the settings, the keys and the locks.
pub const EXTENSION: &str = "txt";
/// No other copy of the program is still at work on a new file this old.
pub const STALE_AGE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Folder {
    Settings,
    Finished,
    Unfinished,
    /// Copies of the latest games against expert and master.
    ComputerMemory,
    AssistantBoards,
    ConsoleGames,
    /// Those of online matches.
    Keys,
    Locks,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StoredFile {
    pub folder: Folder,
    /// With its extension.
    pub name: OsString,
}

/// Dropping it frees it.
pub type Lock = Box<dyn Send>;

/// Reads and writes texts, and knows nothing of what is in them. Other copies of the program may be
/// using the same store.
pub trait Store: Send + Sync {
    /// The files with the folder's extension, in the order of their names.
    fn list(&self, folder: Folder) -> Vec<StoredFile>;

    /// The same files, the one that was written last first.
    fn list_latest_first(&self, folder: Folder) -> Vec<StoredFile>;

    fn exists(&self, file: &StoredFile) -> bool;

    /// Whether it was written more than [`STALE_AGE`] ago.
    fn is_stale(&self, file: &StoredFile) -> bool;

    /// A file of more than `limit` bytes is refused.
    fn read(&self, file: &StoredFile, limit: usize) -> io::Result<String>;

    /// The new text appears whole or not at all.
    fn write(&self, file: &StoredFile, text: &str) -> io::Result<()>;

    /// Even a power cut can't bring the old text back afterwards.
    fn write_for_good(&self, file: &StoredFile, text: &str) -> io::Result<()>;

    fn rename(&self, from: &StoredFile, to: &StoredFile) -> io::Result<()>;

    /// A file that is gone already is no fault.
    fn delete(&self, file: &StoredFile) -> io::Result<()>;

    /// Gives a file a name under which it is neither listed nor overwritten, and returns that.
    fn set_aside(&self, file: &StoredFile) -> io::Result<String>;

    /// Hands the player a new file whose name starts with `stem`, and says where to find it.
    fn export(&self, stem: &str, text: &str) -> io::Result<String>;

    /// It is kept in [`Folder::Locks`]. Fails only if another copy holds it for too long.
    fn lock(&self, name: &str, patience: Duration) -> io::Result<Lock>;

    /// Names sort by time, and no other copy will pick the same one. See [`spell_name`].
    fn invent_name(&self) -> OsString;

    /// `None` if there is no such file.
    fn read_if_present(&self, file: &StoredFile, limit: usize) -> io::Result<Option<String>> {
        match self.read(file, limit) {
            Err(error) if is_absence(&error) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Says why a file could not be used. A damaged one is set aside, and any other left alone.
    fn quarantine(&self, file: &StoredFile, error: &Error) -> String {
        let name = file.name.display();
        if error.is::<NewerVersion>() || error.is::<io::Error>() {
            return format!("{name} was left alone: {error:#}.");
        }
        match self.set_aside(file) {
            Ok(new_name) => format!("A damaged file was set aside as {new_name}: {error:#}."),
            Err(_) => format!("{name} is damaged: {error:#}."),
        }
    }
}

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;

    /// The player's.
    fn zone(&self) -> TimeZone;

    fn today(&self) -> Date {
        self.zone().to_datetime(self.now()).date()
    }
}

/// A file that a later release wrote. It must be left alone.
#[derive(Debug, thiserror::Error)]
#[error("it is from a newer version of battleship (format {0}); upgrade to open it")]
pub struct NewerVersion(u64);

impl Folder {
    /// The folders that lead to it from the store's own.
    pub fn path(self) -> &'static [&'static str] {
        match self {
            Self::Settings => &[],
            Self::Finished => &["games", "finished"],
            Self::Unfinished => &["games", "unfinished"],
            Self::ComputerMemory => &["expert"],
            Self::AssistantBoards => &["assistant"],
            Self::ConsoleGames => &["console"],
            Self::Keys => &["keys"],
            Self::Locks => &["locks"],
        }
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Keys { "key" } else { EXTENSION }
    }

    pub fn locate(self, name: impl Into<OsString>) -> StoredFile {
        StoredFile { folder: self, name: name.into() }
    }
}

impl StoredFile {
    /// Its name without the extension.
    pub fn stem(&self) -> String {
        let name = self.name.to_string_lossy();
        name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned()
    }
}

impl NewerVersion {
    pub fn check(found: u64, known: u32) -> Result<(), Self> {
        if found > known.into() { Err(Self(found)) } else { Ok(()) }
    }
}

/// A name for [`Store::invent_name`].
pub fn spell_name(time: Timestamp, chance: u32) -> OsString {
    format!("{}-{chance:08x}.{EXTENSION}", time.strftime("%Y%m%d-%H%M%S%3f")).into()
}

/// Whether reading failed only because there is no such file.
pub fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
