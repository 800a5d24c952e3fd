//! The games on disk, a file each.
//!
//! A process writes only to a file whose name it made up. It resumes a game by renaming the file to
//! such a name, so two copies that play one game end up with a file each, and neither loses a move.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use battleship_ai::Lesson;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::{Home, files};
use crate::game::{Game, Record, Summary};

const EXTENSION: &str = "txt";
const LARGEST_RECORD: usize = 4 * 1024 * 1024;
/// Enough for the expert's lessons under two sets of rules.
const GAMES_REMEMBERED: usize = 2 * Lesson::KEPT;

#[derive(Clone, Debug)]
pub struct Library {
    unfinished: PathBuf,
    finished: PathBuf,
    /// Copies of the latest games against the expert.
    memory: PathBuf,
    /// The file name of the game being played, once it has one.
    current: Option<String>,
}

pub fn read_record(path: &Path) -> Result<Record> {
    files::read(path, LARGEST_RECORD)?.parse()
}

impl Library {
    pub fn new(home: &Home) -> Self {
        let games = home.data.join("games");
        Self {
            unfinished: games.join("unfinished"),
            finished: games.join("finished"),
            memory: home.data.join("expert"),
            current: None,
        }
    }

    /// Makes the next save a new file.
    pub fn begin(&mut self) {
        self.current = None;
    }

    pub fn save(&mut self, game: Game) -> Result<()> {
        let record = Record { game, played: Timestamp::now() };
        let text = record.to_string();
        ensure!(text.len() <= LARGEST_RECORD, "it has outgrown the largest record");
        let name = self.current.get_or_insert_with(invent_name).clone();
        let path = self.unfinished.join(&name);
        files::replace(&path, &text)?;
        if record.game.phase().ending().is_some() {
            self.shelve(&path)?;
        }
        if record.game.draw_lesson().is_some() {
            files::replace(&self.memory.join(invent_name()), &text)?;
            files::list(&self.memory, EXTENSION)
                .iter()
                .rev()
                .skip(GAMES_REMEMBERED)
                .try_for_each(|path| Self::delete(path))?;
        }
        Ok(())
    }

    /// The unfinished game that was played last. Files in the way are reported to `warnings`.
    pub fn find_latest(&self, warnings: &mut Vec<String>) -> Option<PathBuf> {
        let mut paths = files::list(&self.unfinished, EXTENSION);
        paths.reverse();
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|metadata| metadata.modified()).ok())
        });
        paths.into_iter().find(|path| match open(path, warnings) {
            Some(record) if record.game.phase().ending().is_some() => {
                self.shelve(path).map(|()| false).unwrap_or(false)
            }
            record => record.is_some(),
        })
    }

    /// Takes a game over, to play on.
    pub fn claim(&mut self, path: &Path, warnings: &mut Vec<String>) -> Option<Game> {
        let record = open(path, warnings)?;
        let claimed = self.unfinished.join(self.current.insert(invent_name()));
        // Another copy may have saved again just before the file changed hands.
        Some(
            if fs::rename(path, &claimed).is_ok() { open(&claimed, warnings)? } else { record }
                .game,
        )
    }

    /// Every record, the unfinished first and then the newest.
    pub fn list(&self) -> Vec<PathBuf> {
        [&self.unfinished, &self.finished]
            .into_iter()
            .flat_map(|folder| files::list(folder, EXTENSION).into_iter().rev())
            .collect()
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

    pub fn delete(path: &Path) -> io::Result<()> {
        fs::remove_file(path)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }

    /// What the expert has learned, oldest first.
    pub fn recall_lessons(&self, warnings: &mut Vec<String>) -> Vec<Lesson> {
        let paths = files::list(&self.memory, EXTENSION);
        let latest = &paths[paths.len().saturating_sub(GAMES_REMEMBERED)..];
        latest.iter().filter_map(|path| open(path, warnings)?.game.draw_lesson()).collect()
    }

    pub fn forget_lessons(&self) -> io::Result<()> {
        files::list(&self.memory, EXTENSION).iter().try_for_each(|path| Self::delete(path))
    }

    fn shelve(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(&self.finished)?;
        fs::rename(path, self.finished.join(invent_name()))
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
fn invent_name() -> String {
    format!(
        "{}-{:08x}.{EXTENSION}",
        Timestamp::now().strftime("%Y%m%d-%H%M%S%3f"),
        rand::random::<u32>()
    )
}
