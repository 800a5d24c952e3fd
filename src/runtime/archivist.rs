//! The thread that does all reading and writing while the game runs, so that the screen never waits.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;

use super::events::Event;
use crate::app::{Errand, Message};
use crate::storage::{Home, Library, read_record};

/// The records that fill the history's first screens, and those in each later batch.
const FIRST_BATCH: usize = 200;
const LATER_BATCH: usize = 2500;

/// Dropping it waits until every errand is done.
pub struct Archivist {
    errands: Option<Sender<Errand>>,
    thread: Option<JoinHandle<()>>,
}

struct Desk {
    home: Home,
    library: Library,
    replies: Sender<Event>,
    has_reported_failure: bool,
}

impl Archivist {
    pub fn start(home: Home, library: Library, replies: Sender<Event>) -> Self {
        let (errands, queue) = mpsc::channel();
        let desk = Desk { home, library, replies, has_reported_failure: false };
        Self { errands: Some(errands), thread: Some(thread::spawn(move || desk.work(&queue))) }
    }

    pub fn send(&self, errand: Errand) {
        if let Some(errands) = &self.errands {
            errands.send(errand).ok();
        }
    }
}

impl Drop for Archivist {
    fn drop(&mut self) {
        self.errands = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Desk {
    fn work(mut self, queue: &Receiver<Errand>) {
        while let Ok(first) = queue.recv() {
            let mut errands = [first]
                .into_iter()
                .chain(queue.try_iter())
                .collect::<Vec<_>>()
                .into_iter()
                .peekable();
            while let Some(errand) = errands.next() {
                let is_outdated =
                    matches!((&errand, errands.peek()), (Errand::Save(_), Some(Errand::Save(_))));
                if !is_outdated {
                    self.run(errand);
                }
            }
        }
    }

    fn run(&mut self, errand: Errand) {
        let mut warnings = Vec::new();
        match errand {
            Errand::Begin => self.library.begin(),
            Errand::Save(game) => {
                let outcome = self.library.save(game);
                self.note_failure(outcome, &mut warnings);
            }
            Errand::Remember(changes) => {
                self.note_failure(self.home.remember_settings(changes), &mut warnings)
            }
            Errand::Resume(path) => {
                let path = path.or_else(|| self.library.find_latest(&mut warnings));
                let game = path.and_then(|path| self.library.claim(&path, &mut warnings));
                reply(&self.replies, Message::Resumed(game));
            }
            Errand::Open(path) => {
                reply(&self.replies, Message::Opened(read_record(&path).map(|record| record.game)))
            }
            Errand::Survey => reply(
                &self.replies,
                Message::Surveyed(self.library.find_latest(&mut warnings).is_some()),
            ),
            Errand::ListGames => self.list_games(),
            Errand::Delete(path) => warnings.extend(
                Library::delete(&path)
                    .err()
                    .map(|error| format!("The game could not be deleted: {error}.")),
            ),
            Errand::Forget => warnings.extend(
                self.library
                    .forget_lessons()
                    .err()
                    .map(|error| format!("The expert's memory could not be erased: {error}.")),
            ),
            Errand::Export(script) => warnings.push(match self.home.export(&script) {
                Ok(path) => format!("The position is saved as {}", path.display()),
                Err(error) => format!("The position could not be saved: {error}."),
            }),
        }
        reply(&self.replies, Message::Told(warnings));
    }

    /// A folder that can't be written is worth one warning, not one for each move.
    fn note_failure(&mut self, outcome: Result<()>, warnings: &mut Vec<String>) {
        if let Some(error) = outcome.err().filter(|_| !self.has_reported_failure) {
            self.has_reported_failure = true;
            warnings.push(format!("Could not save: {error:#}. You can play on."));
        }
    }

    /// Reads on another thread, because saving must not wait for a long history.
    fn list_games(&self) {
        let (paths, replies) = (self.library.list(), self.replies.clone());
        thread::spawn(move || {
            let (first, later) = paths.split_at(FIRST_BATCH.min(paths.len()));
            let (mut unread, mut warnings) = (paths.len(), Vec::new());
            for batch in [first].into_iter().chain(later.chunks(LATER_BATCH)) {
                unread -= batch.len();
                reply(
                    &replies,
                    Message::Listed { summaries: Library::summarise(batch, &mut warnings), unread },
                );
            }
            reply(&replies, Message::Told(warnings));
        });
    }
}

/// Once the game has quit, nobody is left to answer.
fn reply(replies: &Sender<Event>, message: Message) {
    if !matches!(&message, Message::Told(lines) if lines.is_empty()) {
        replies.send(Event::Message(message)).ok();
    }
}
