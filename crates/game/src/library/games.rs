//! The stored games, a file each.
//!
//! A program writes only to a file whose name it made up. It resumes a game by renaming the file to
//! such a name, so two copies that play one game end up with a file each, and neither loses a move.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use battleship_ai::PastGame;
use battleship_engine::Rules;
use itertools::chain;
use jiff::tz::TimeZone;

use crate::history::{Evidence, Summary, gives_away, mark_repeats};
use crate::record::Record;
use crate::session::{Purpose, SessionState, SessionView};
use crate::store::{Clock, Folder, Lock, Store, StoredFile};
use crate::threads::Threads;

const DAILY_IS_OPEN: &str = "the daily challenge is open in another window";
/// Enough for what the computer learns under two sets of rules.
const GAMES_REMEMBERED: usize = 2 * PastGame::KEPT;

#[derive(Clone)]
pub struct Library {
    pub store: Arc<dyn Store>,
    pub clock: Arc<dyn Clock>,
    pub threads: Threads,
}

/// The files that this program has made up for one game. Saving the same record to the same slot
/// twice leaves the same files.
pub(super) struct SaveSlot {
    pub unfinished: StoredFile,
    finished: Option<StoredFile>,
}

impl Library {
    /// Every record, the unfinished first and then the newest.
    pub fn list(&self) -> Vec<StoredFile> {
        [self.list_newest_first(Folder::Unfinished), self.list_finished()].concat()
    }

    pub fn list_finished(&self) -> Vec<StoredFile> {
        self.list_newest_first(Folder::Finished)
    }

    pub fn read(&self, file: &StoredFile) -> Result<Record> {
        Record::read(&self.store.read(file, Record::LARGEST)?, &self.clock.zone())
    }

    /// Files that can't be read are reported to `warnings`, here and below.
    pub fn summarise(&self, files: &[StoredFile], warnings: &mut Vec<String>) -> Vec<Summary> {
        let zone = self.clock.zone();
        let outcomes = self.threads.map(files, |file| {
            Ok(self.open(file, &zone)?.map(|record| Summary::new(file.clone(), &record, &zone)))
        });
        outcomes.into_iter().filter_map(|outcome| note_failure(outcome, warnings)).collect()
    }

    /// The attempts at the daily challenge among some files. One that can't be read is left for the history to report.
    pub fn summarise_dailies(&self, files: &[StoredFile]) -> Vec<Summary> {
        let zone = self.clock.zone();
        let summarise = |file: &StoredFile| {
            let text = self
                .store
                .read(file, Record::LARGEST)
                .ok()
                .filter(|text| Record::may_be_daily(text))?;
            Some(Summary::new(file.clone(), &Record::read(&text, &zone).ok()?, &zone))
        };
        let mut games: Vec<_> = self.threads.map(files, summarise).into_iter().flatten().collect();
        mark_repeats(&mut games);
        games
    }

    /// The latest duels that one person has finished, newest first.
    pub fn list_recent_duels(&self, count: usize) -> Vec<SessionView> {
        let games = self.list_finished().into_iter().filter_map(|file| self.reveal(&file));
        let is_own = |game: &SessionView| game.duel().is_some() && !game.seats.is_hot_seat();
        games.filter(is_own).take(count).collect()
    }

    /// From the games that [`Study::select`](crate::history::Study::select) chose.
    pub fn gather_evidence(&self, rules: Rules, files: &[StoredFile]) -> Evidence {
        Evidence {
            rules,
            games: self
                .threads
                .map(files, |file| self.reveal(file))
                .into_iter()
                .rev()
                .flatten()
                .collect(),
            past_games: self.recall_past_games(&mut Vec::new()),
        }
    }

    /// The unfinished game that was played last.
    pub fn find_latest(&self, warnings: &mut Vec<String>) -> Option<Summary> {
        self.store.list_latest_first(Folder::Unfinished).into_iter().find_map(|file| {
            let record = self.load(&file, warnings)?;
            if record.state.find_final_ending().is_none() {
                return Some(Summary::new(file, &record, &self.clock.zone()));
            }
            // A new one is about to be shelved by the copy that wrote it.
            if self.store.is_stale(&file) {
                self.store.rename(&file, &self.invent_file(Folder::Finished)).ok();
            }
            None
        })
    }

    /// What the computer has learnt, oldest first.
    pub fn recall_past_games(&self, warnings: &mut Vec<String>) -> Vec<PastGame> {
        let files = self.store.list(Folder::ComputerMemory);
        let latest = &files[files.len().saturating_sub(GAMES_REMEMBERED)..];
        latest
            .iter()
            .filter_map(|file| self.load(file, warnings)?.state.extract_past_game())
            .collect()
    }

    pub fn forget_past_games(&self) -> io::Result<()> {
        self.keep_past_games(0)
    }

    pub(super) fn create_slot(&self) -> SaveSlot {
        SaveSlot { unfinished: self.invent_file(Folder::Unfinished), finished: None }
    }

    pub(super) fn stamp(&self, state: SessionState) -> Record {
        Record { state, played: self.clock.now() }
    }

    pub(super) fn save(&self, slot: &mut SaveSlot, record: &Record) -> Result<()> {
        match record.state.find_final_ending() {
            None => Ok(self.store.write(&slot.unfinished, &spell_record(record)?)?),
            Some(_) => self.save_finished(slot, record.clone()),
        }
    }

    /// Whether a copy in another window has shown the game's hidden fleet since it took its slot.
    pub(super) fn is_given_away(&self, slot: &SaveSlot, game: &SessionState) -> bool {
        if game.seats.computer_level().is_none() {
            return false;
        }
        let is_own =
            |file: &StoredFile| *file == slot.unfinished || slot.finished.as_ref() == Some(file);
        let ended_since =
            self.list_finished().into_iter().take_while(|file| file.name > slot.unfinished.name);
        let others =
            chain(self.store.list(Folder::Unfinished), ended_since).filter(|file| !is_own(file));
        others.flat_map(|file| self.read(&file)).any(|other| gives_away(&other.state, game))
    }

    /// An attempt that counts is played in one window, for a second could resign and see its fleet.
    pub(super) fn reserve(&self, purpose: Purpose) -> Result<Option<Lock>> {
        // The day of the month tells it from yesterday's, and keeps the locks few.
        let name = purpose.counted_date().map(|date| format!("daily-{}", date.day()));
        name.map(|name| self.store.lock(&name, Duration::ZERO).ok().context(DAILY_IS_OPEN))
            .transpose()
    }

    /// Takes a game over into a slot, to play on. An online one stays where it is.
    pub(super) fn claim(
        &self,
        file: &StoredFile,
        slot: &SaveSlot,
        warnings: &mut Vec<String>,
    ) -> Option<Record> {
        let record = self.load(file, warnings)?;
        // Another copy may have saved again just before the file changed hands.
        if record.state.online.is_none() && self.store.rename(file, &slot.unfinished).is_ok() {
            self.load(&slot.unfinished, warnings)
        } else {
            Some(record)
        }
    }

    /// A game that was given away is stored as practice, which it then stays if its copy is deleted.
    fn save_finished(&self, slot: &mut SaveSlot, mut record: Record) -> Result<()> {
        let purpose = record.state.purpose;
        if purpose.counts() && !purpose.is_only_attempt() && self.is_given_away(slot, &record.state)
        {
            record.state.purpose = purpose.into_practice();
        }
        let text = spell_record(&record)?;
        self.store.write(&slot.unfinished, &text)?;
        let finished = slot.finished.get_or_insert_with(|| self.invent_file(Folder::Finished));
        self.store.rename(&slot.unfinished, finished)?;
        if record.state.extract_past_game().is_some() {
            self.store.write(&Folder::ComputerMemory.locate(&finished.name), &text)?;
            self.keep_past_games(GAMES_REMEMBERED)?;
        }
        Ok(())
    }

    fn reveal(&self, file: &StoredFile) -> Option<SessionView> {
        Some(self.read(file).ok()?.state.strip_match()?.reveal_after(usize::MAX))
    }

    fn keep_past_games(&self, count: usize) -> io::Result<()> {
        let files = self.list_newest_first(Folder::ComputerMemory);
        files.iter().skip(count).try_for_each(|file| self.store.delete(file))
    }

    fn load(&self, file: &StoredFile, warnings: &mut Vec<String>) -> Option<Record> {
        note_failure(self.open(file, &self.clock.zone()), warnings)
    }

    /// A record that another copy has just taken or deleted is no fault.
    fn open(&self, file: &StoredFile, zone: &TimeZone) -> Result<Option<Record>, String> {
        let read = || {
            let text = self.store.read_if_present(file, Record::LARGEST)?;
            text.map(|text| Record::read(&text, zone)).transpose()
        };
        read().map_err(|error| self.store.quarantine(file, &error))
    }

    fn invent_file(&self, folder: Folder) -> StoredFile {
        folder.locate(self.store.invent_name())
    }

    fn list_newest_first(&self, folder: Folder) -> Vec<StoredFile> {
        self.store.list(folder).into_iter().rev().collect()
    }
}

pub(super) fn spell_record(record: &Record) -> Result<String> {
    let text = record.to_string();
    ensure!(text.len() <= Record::LARGEST, "it has outgrown the largest record");
    Ok(text)
}

fn note_failure<T>(outcome: Result<Option<T>, String>, warnings: &mut Vec<String>) -> Option<T> {
    outcome.map_err(|warning| warnings.push(warning)).ok()?
}
