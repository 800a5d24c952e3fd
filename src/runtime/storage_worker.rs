//! Carries out the model's requests for work on disk.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread;

use anyhow::Result;
use jiff::Timestamp;

use super::events::Event;
use crate::app::{Batch, Loaded, Message, StorageRequest};
use crate::record::Record;
use crate::session::{SessionId, SessionState};
use crate::storage::{Home, Library, Slot, files, read_record};

/// The records that fill the history's first screens, and those in each later batch.
const FIRST_BATCH: usize = 200;
const LATER_BATCH: usize = 2500;

pub struct StorageWorker {
    home: Home,
    library: Library,
    slots: HashMap<SessionId, Slot>,
    replies: Replies,
    has_reported_failure: bool,
}

#[derive(Clone)]
struct Replies(Sender<Event>);

impl StorageWorker {
    pub fn new(home: &Home, replies: Sender<Event>) -> Self {
        Self {
            home: home.clone(),
            library: Library::new(home),
            slots: HashMap::new(),
            replies: Replies(replies),
            has_reported_failure: false,
        }
    }

    /// Skips a save that the next one outdates.
    pub fn serve(&mut self, requests: Vec<StorageRequest>) {
        let mut requests = requests.into_iter().peekable();
        while let Some(request) = requests.next() {
            match (&request, requests.peek()) {
                (StorageRequest::Save(id, _), Some(StorageRequest::Save(next, _)))
                    if id == next => {}
                _ => self.carry_out(request),
            }
        }
    }

    fn carry_out(&mut self, request: StorageRequest) {
        let mut notices = Vec::new();
        match request {
            StorageRequest::Save(id, state) => {
                let record = Record { state: *state, played: Timestamp::now() };
                let outcome = self.library.save(self.slots.entry(id).or_default(), &record);
                self.note_failure(outcome, &mut notices);
            }
            StorageRequest::Remember(changes) => {
                self.note_failure(changes.store(&self.home), &mut notices)
            }
            StorageRequest::Resume(id, path) => {
                let state = self.resume(id, path, &mut notices);
                self.replies.answer(Loaded::Resumed(id, state.map(Box::new)));
            }
            StorageRequest::Open(inspection, path) => {
                let state = read_record(&path).map(|record| Box::new(record.state));
                self.replies.answer(Loaded::Opened(inspection, state));
            }
            StorageRequest::FindLatest => {
                let latest = self.library.find_latest(&mut notices);
                self.replies.answer(Loaded::Latest(latest.map(Box::new)));
            }
            StorageRequest::ListGames => self.list_games(),
            StorageRequest::Delete(path) => notices.extend(
                files::delete(&path)
                    .err()
                    .map(|error| format!("The game could not be deleted: {error}.")),
            ),
            StorageRequest::ForgetLessons => notices.extend(
                self.library
                    .forget_lessons()
                    .err()
                    .map(|error| format!("The expert's memory could not be erased: {error}.")),
            ),
            StorageRequest::Export(script) => notices.push(match self.home.export(&script) {
                Ok(path) => format!("The position is saved as {}", path.display()),
                Err(error) => format!("The position could not be saved: {error}."),
            }),
        }
        self.replies.notify(notices);
    }

    fn resume(
        &mut self,
        id: SessionId,
        path: Option<PathBuf>,
        notices: &mut Vec<String>,
    ) -> Option<SessionState> {
        let path = path.or_else(|| Some(self.library.find_latest(notices)?.path))?;
        Some(self.library.claim(&path, self.slots.entry(id).or_default(), notices)?.state)
    }

    /// A folder that can't be written is worth one warning, not one for each move.
    fn note_failure(&mut self, outcome: Result<()>, notices: &mut Vec<String>) {
        if let Some(error) = outcome.err().filter(|_| !self.has_reported_failure) {
            self.has_reported_failure = true;
            notices.push(format!("Could not save: {error:#}. You can play on."));
        }
    }

    /// Reads on another thread, because saving must not wait for a long history.
    fn list_games(&self) {
        let (paths, replies) = (self.library.list(), self.replies.clone());
        thread::spawn(move || {
            let (first, later) = paths.split_at(FIRST_BATCH.min(paths.len()));
            let (mut unread, mut notices) = (paths.len(), Vec::new());
            let mut read = |paths: &[PathBuf]| {
                unread -= paths.len();
                Batch { summaries: Library::summarise(paths, &mut notices), unread }
            };
            replies.answer(Loaded::FirstBatch(read(first)));
            later.chunks(LATER_BATCH).for_each(|paths| replies.send(Message::Listed(read(paths))));
            replies.notify(notices);
        });
    }
}

impl Replies {
    fn answer(&self, loaded: Loaded) {
        self.send(Message::Loaded(loaded));
    }

    fn notify(&self, notices: Vec<String>) {
        if !notices.is_empty() {
            self.send(Message::StorageNotices(notices));
        }
    }

    /// Once the game has quit, nobody is left to answer.
    fn send(&self, message: Message) {
        self.0.send(Event::Message(message)).ok();
    }
}
