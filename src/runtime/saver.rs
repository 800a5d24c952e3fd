//! Holds on to games and settings until they have been saved.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Error, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::history::Summary;
use crate::record::Record;
use crate::session::{SessionId, SessionState};
use crate::settings::Remembered;
use crate::storage::{Home, Library, SaveSlot, read_record};

pub struct Saver {
    home: Home,
    library: Library,
    slots: HashMap<SessionId, SaveSlot>,
    /// The newest state of each game that is not on disk, oldest game first.
    games: Vec<(SessionId, Record)>,
    settings: Option<Remembered>,
}

impl Saver {
    pub fn new(home: &Home) -> Self {
        let (slots, games, settings) = Default::default();
        Self { home: home.clone(), library: Library::new(home), slots, games, settings }
    }

    pub fn count_unsaved_games(&self) -> usize {
        self.games.len()
    }

    pub fn add_game(&mut self, id: SessionId, state: SessionState) {
        self.slots.entry(id).or_default();
        self.games.retain(|(unsaved, _)| *unsaved != id);
        self.games.push((id, Record { state, played: Timestamp::now() }));
    }

    pub fn add_settings(&mut self, changes: Remembered) {
        self.settings = Some(changes.or(self.settings.take().unwrap_or_default()));
    }

    /// Tries everything, and keeps what fails for the next time. The error is a game's if any failed.
    pub fn flush(&mut self) -> Result<()> {
        let mut failure: Option<Error> = None;
        let mut is_done =
            |outcome: Result<()>| outcome.map_err(|error| failure = Some(error)).is_ok();
        self.settings.take_if(|changes| is_done(changes.clone().store(&self.home)));
        self.games.retain(|(id, record)| {
            !is_done(self.library.save(self.slots.entry(*id).or_default(), record))
        });
        failure.map_or(Ok(()), Err)
    }

    /// The unfinished game that was played last, even if it could not be saved.
    pub fn find_latest(&self, notices: &mut Vec<String>) -> Option<Summary> {
        let unsaved = self.list_unsaved().rfind(|game| game.ending.is_none());
        unsaved.or_else(|| self.library.find_latest(notices))
    }

    pub fn is_given_away(&self, id: SessionId, game: &SessionState) -> bool {
        self.slots.get(&id).is_some_and(|slot| self.library.is_given_away(slot, game))
    }

    pub fn list_unsaved(&self) -> impl DoubleEndedIterator<Item = Summary> {
        self.games.iter().map(|(id, record)| {
            Summary::new(self.library.locate(&self.slots[id]), record, &TimeZone::system())
        })
    }

    /// The game at `path`, with any moves that could not be saved.
    pub fn read(&self, path: &Path) -> Result<SessionState> {
        match self.find_unsaved(path) {
            Some(index) => Ok(self.games[index].1.state.clone()),
            None => Ok(read_record(path)?.state),
        }
    }

    /// Gives the game at `path` to a new session, with any moves that could not be saved.
    pub fn resume(
        &mut self,
        id: SessionId,
        path: &Path,
        notices: &mut Vec<String>,
    ) -> Option<SessionState> {
        let Some((slot, state)) = self.take_unsaved(path) else {
            return Some(
                self.library.claim(path, self.slots.entry(id).or_default(), notices)?.state,
            );
        };
        self.slots.insert(id, slot);
        self.add_game(id, state.clone());
        Some(state)
    }

    /// Stops trying to save the game at `path`, and returns it if it was waiting for that.
    pub fn take_unsaved(&mut self, path: &Path) -> Option<(SaveSlot, SessionState)> {
        let (id, record) = self.games.remove(self.find_unsaved(path)?);
        Some((self.slots.remove(&id)?, record.state))
    }

    fn find_unsaved(&self, path: &Path) -> Option<usize> {
        self.games.iter().position(|(id, _)| self.library.locate(&self.slots[id]) == path)
    }
}
