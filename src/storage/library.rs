//! The games on disk, a file each.
//!
//! A process writes only to a file whose name it made up. It resumes a game by renaming the file to
//! such a name, so two copies that play one game end up with a file each, and neither loses a move.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use battleship_ai::PastGame;
use itertools::{Itertools, chain};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::files;
use super::home::Home;
use super::lock::Lock;
use crate::history::{Summary, gives_away};
use crate::record::Record;
use crate::session::{Purpose, SessionState};

pub(super) const EXTENSION: &str = "txt";
const DAILY_IS_OPEN: &str = "the daily challenge is open in another window";
const LARGEST_RECORD: usize = 4 * 1024 * 1024;
/// Enough for the computer's lessons under two sets of rules.
const GAMES_REMEMBERED: usize = 2 * PastGame::KEPT;

#[derive(Clone, Debug)]
pub struct Library {
    pub(super) unfinished: PathBuf,
    pub(super) finished: PathBuf,
    /// Copies of the latest games against expert and master.
    memory: PathBuf,
    home: Home,
}

/// The file names that this process has made up for one game. Saving the same record to the same
/// slot twice leaves the same files.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    unfinished: String,
    finished: Option<String>,
}

impl Default for SaveSlot {
    fn default() -> Self {
        Self { unfinished: invent_name(), finished: None }
    }
}

pub fn read_record(path: &Path) -> Result<Record> {
    files::read(path, LARGEST_RECORD)?.parse()
}

/// One that someone has sent, perhaps inside a message.
pub fn read_sent_record(path: &Path) -> Result<Record> {
    Record::find_in(&files::read(path, LARGEST_RECORD)?)
}

pub(super) fn spell_record(record: &Record) -> Result<String> {
    let text = record.to_string();
    ensure!(text.len() <= LARGEST_RECORD, "it has outgrown the largest record");
    Ok(text)
}

impl Library {
    pub fn new(home: &Home) -> Self {
        let games = home.data.join("games");
        Self {
            unfinished: games.join("unfinished"),
            finished: games.join("finished"),
            memory: home.data.join("expert"),
            home: home.clone(),
        }
    }

    pub fn list_folders(&self) -> [PathBuf; 3] {
        [self.unfinished.clone(), self.finished.clone(), self.memory.clone()]
    }

    /// Where a slot's game is kept while it is unfinished.
    pub fn locate(&self, slot: &SaveSlot) -> PathBuf {
        self.unfinished.join(&slot.unfinished)
    }

    pub fn save(&self, slot: &mut SaveSlot, record: &Record) -> Result<()> {
        match record.state.find_final_ending() {
            None => Ok(files::replace(&self.locate(slot), &spell_record(record)?)?),
            Some(_) => self.save_finished(slot, record.clone()),
        }
    }

    /// Whether a copy in another window has shown the game's hidden fleet since it took its slot.
    pub fn is_given_away(&self, slot: &SaveSlot, game: &SessionState) -> bool {
        if game.seats.computer_level().is_none() {
            return false;
        }
        let own =
            [Some(self.locate(slot)), slot.finished.as_ref().map(|name| self.finished.join(name))];
        let start = self.finished.join(&slot.unfinished);
        let ended_since = self.list_finished().into_iter().take_while(|path| *path > start);
        let paths = chain(files::list(&self.unfinished, EXTENSION), ended_since);
        let others = paths.filter(|path| !own.iter().flatten().contains(path));
        others.flat_map(|path| read_record(&path)).any(|other| gives_away(&other.state, game))
    }

    /// The unfinished game that was played last. Files in the way are reported to `warnings`.
    pub fn find_latest(&self, warnings: &mut Vec<String>) -> Option<Summary> {
        files::list_latest_first(&self.unfinished, EXTENSION).into_iter().find_map(|path| {
            let record = open(&path, warnings)?;
            if record.state.find_final_ending().is_some() {
                // A new one is about to be shelved by the copy that wrote it.
                if files::is_stale(&path) {
                    self.shelve(&path, &invent_name()).ok();
                }
                return None;
            }
            Some(Summary::new(path, &record, &TimeZone::system()))
        })
    }

    /// An attempt that counts is played in one window, for a second could resign and see its fleet.
    pub fn reserve(&self, purpose: Purpose) -> Result<Option<Lock>> {
        // The day of the month tells it from yesterday's, and keeps the files few.
        let locate = |date: Date| self.home.locate_lock(&format!("daily-{}", date.day()));
        let take = |date| Lock::take(&locate(date), Duration::ZERO).ok().context(DAILY_IS_OPEN);
        purpose.counted_date().map(take).transpose()
    }

    /// Takes a game over into a slot, to play on. An online one stays where it is.
    pub fn claim(
        &self,
        path: &Path,
        slot: &SaveSlot,
        warnings: &mut Vec<String>,
    ) -> Option<Record> {
        let record = open(path, warnings)?;
        let claimed = self.locate(slot);
        // Another copy may have saved again just before the file changed hands.
        if record.state.online.is_none() && fs::rename(path, &claimed).is_ok() {
            open(&claimed, warnings)
        } else {
            Some(record)
        }
    }

    /// Every record, the unfinished first and then the newest.
    pub fn list(&self) -> Vec<PathBuf> {
        [list_newest_first(&self.unfinished), self.list_finished()].concat()
    }

    pub fn list_finished(&self) -> Vec<PathBuf> {
        list_newest_first(&self.finished)
    }

    pub fn summarise(paths: &[PathBuf], warnings: &mut Vec<String>) -> Vec<Summary> {
        let zone = TimeZone::system();
        let summarise = |path: &PathBuf| {
            let mut warnings = Vec::new();
            (
                open(path, &mut warnings).map(|record| Summary::new(path.clone(), &record, &zone)),
                warnings,
            )
        };
        let (summaries, reports): (Vec<_>, Vec<_>) = paths.par_iter().map(summarise).unzip();
        warnings.extend(reports.into_iter().flatten());
        summaries.into_iter().flatten().collect()
    }

    /// What the computer has learnt, oldest first.
    pub fn recall_past_games(&self, warnings: &mut Vec<String>) -> Vec<PastGame> {
        let paths = files::list(&self.memory, EXTENSION);
        let latest = &paths[paths.len().saturating_sub(GAMES_REMEMBERED)..];
        latest.iter().filter_map(|path| open(path, warnings)?.state.extract_past_game()).collect()
    }

    pub fn forget_past_games(&self) -> io::Result<()> {
        files::list(&self.memory, EXTENSION).iter().try_for_each(|path| files::delete(path))
    }

    /// A game that was given away is stored as practice, which it then stays if its copy is deleted.
    fn save_finished(&self, slot: &mut SaveSlot, mut record: Record) -> Result<()> {
        if record.state.purpose == Purpose::Free && self.is_given_away(slot, &record.state) {
            record.state.purpose = Purpose::Practice(None);
        }
        let path = self.locate(slot);
        let text = spell_record(&record)?;
        files::replace(&path, &text)?;
        let name = slot.finished.get_or_insert_with(invent_name);
        self.shelve(&path, name)?;
        if record.state.extract_past_game().is_some() {
            self.memorise(name, &text)?;
        }
        Ok(())
    }

    fn shelve(&self, path: &Path, name: &str) -> io::Result<()> {
        fs::create_dir_all(&self.finished)?;
        fs::rename(path, self.finished.join(name))
    }

    fn memorise(&self, name: &str, text: &str) -> io::Result<()> {
        files::replace(&self.memory.join(name), text)?;
        let paths = files::list(&self.memory, EXTENSION);
        paths.iter().rev().skip(GAMES_REMEMBERED).try_for_each(|path| files::delete(path))
    }
}

/// A record of the game's own. One that another copy has just taken or deleted is no fault.
fn open(path: &Path, warnings: &mut Vec<String>) -> Option<Record> {
    let is_gone = |error: &anyhow::Error| {
        error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::NotFound)
    };
    read_record(path)
        .map_err(|error| {
            warnings.extend((!is_gone(&error)).then(|| files::quarantine(path, &error)))
        })
        .ok()
}

/// Names sort by time, and no other process will pick the same one.
pub(super) fn invent_name() -> String {
    format!(
        "{}-{:08x}.{EXTENSION}",
        Timestamp::now().strftime("%Y%m%d-%H%M%S%3f"),
        rand::random::<u32>()
    )
}

fn list_newest_first(folder: &Path) -> Vec<PathBuf> {
    files::list(folder, EXTENSION).into_iter().rev().collect()
}
