//! The games that one window plays, which it holds on to until they have been saved.

use std::collections::HashMap;
use std::io;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::games::{Library, SaveSlot};
use crate::history::{Summary, mark_repeats};
use crate::record::Record;
use crate::session::{Purpose, SessionId, SessionState};
use crate::store::{Lock, StoredFile};

pub struct Saver {
    pub library: Library,
    slots: HashMap<SessionId, SaveSlot>,
    /// The newest state of each game that is not stored, oldest game first.
    unsaved: Vec<(SessionId, Record)>,
    /// While the attempt at a daily challenge that counts is being played.
    daily_lock: Option<Lock>,
}

impl Saver {
    pub fn new(library: Library) -> Self {
        Self { library, slots: HashMap::new(), unsaved: Vec::new(), daily_lock: None }
    }

    pub fn count_unsaved(&self) -> usize {
        self.unsaved.len()
    }

    pub fn add(&mut self, id: SessionId, state: SessionState) {
        self.slots.entry(id).or_insert_with(|| self.library.create_slot());
        self.unsaved.retain(|(unsaved, _)| *unsaved != id);
        self.unsaved.push((id, self.library.stamp(state)));
    }

    /// Tries every game, and keeps what fails for the next time.
    pub fn flush(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        self.unsaved.retain(|(id, record)| {
            let slot = self.slots.get_mut(id).expect("a game gets its slot as it is added");
            self.library.save(slot, record).map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }

    /// Fails if another window is playing that attempt. It ends any earlier reservation.
    pub fn reserve(&mut self, purpose: Purpose) -> Result<()> {
        self.release();
        self.daily_lock = self.library.reserve(purpose)?;
        Ok(())
    }

    pub fn release(&mut self) {
        self.daily_lock = None;
    }

    /// The unfinished game that was played last. Here and below, moves that could not be saved count.
    pub fn find_latest(&self, warnings: &mut Vec<String>) -> Option<Summary> {
        let unsaved = self.list_unsaved().rfind(|game| game.ending.is_none());
        unsaved.or_else(|| self.library.find_latest(warnings))
    }

    pub fn list_all(&self, warnings: &mut Vec<String>) -> Vec<Summary> {
        let stored = self.library.summarise(&self.library.list(), warnings);
        let games = chain(self.list_unsaved(), stored);
        let mut games = games.unique_by(|game| game.file.clone()).collect_vec();
        mark_repeats(&mut games);
        games
    }

    pub fn read(&self, file: &StoredFile) -> Result<SessionState> {
        Ok(self.read_record(file)?.state)
    }

    pub fn read_record(&self, file: &StoredFile) -> Result<Record> {
        match self.find_unsaved(file) {
            Some(index) => Ok(self.unsaved[index].1.clone()),
            None => self.library.read(file),
        }
    }

    /// Takes in a game from elsewhere, and returns the file that it is listed under.
    pub fn adopt(&mut self, id: SessionId, state: SessionState) -> StoredFile {
        self.add(id, state);
        self.slots[&id].unfinished.clone()
    }

    /// Gives one of [`Self::list_all`] to a new session. `None` if it has gone meanwhile.
    pub fn resume(
        &mut self,
        id: SessionId,
        game: &Summary,
        warnings: &mut Vec<String>,
    ) -> Result<Option<SessionState>> {
        self.reserve(game.purpose)?;
        let state = self.take_over(id, &game.file, warnings);
        Ok(state.map(|state| SessionState { purpose: game.purpose, ..state }))
    }

    /// A game that has just ended, as the history will list it. `None` if it was given away.
    pub fn summarise_ended(&self, id: SessionId, state: SessionState) -> Option<Summary> {
        let slot = self.slots.get(&id).filter(|slot| !self.library.is_given_away(slot, &state))?;
        Some(self.summarise(slot, &self.library.stamp(state)))
    }

    pub fn delete(&mut self, file: &StoredFile) -> io::Result<()> {
        self.take_unsaved(file);
        self.library.store.delete(file)
    }

    fn take_over(
        &mut self,
        id: SessionId,
        file: &StoredFile,
        warnings: &mut Vec<String>,
    ) -> Option<SessionState> {
        let Some((slot, state)) = self.take_unsaved(file) else {
            let slot = self.slots.entry(id).or_insert_with(|| self.library.create_slot());
            return Some(self.library.claim(file, slot, warnings)?.state);
        };
        self.slots.insert(id, slot);
        self.add(id, state.clone());
        Some(state)
    }

    fn list_unsaved(&self) -> impl DoubleEndedIterator<Item = Summary> {
        self.unsaved.iter().map(|(id, record)| self.summarise(&self.slots[id], record))
    }

    fn summarise(&self, slot: &SaveSlot, record: &Record) -> Summary {
        Summary::new(slot.unfinished.clone(), record, &self.library.clock.zone())
    }

    /// Stops trying to save a game, and returns it if it was waiting for that.
    fn take_unsaved(&mut self, file: &StoredFile) -> Option<(SaveSlot, SessionState)> {
        let (id, record) = self.unsaved.remove(self.find_unsaved(file)?);
        Some((self.slots.remove(&id)?, record.state))
    }

    fn find_unsaved(&self, file: &StoredFile) -> Option<usize> {
        self.unsaved.iter().position(|(id, _)| self.slots[id].unfinished == *file)
    }
}
