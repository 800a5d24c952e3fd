//! Carries out the model's requests for work on disk.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread;

use itertools::chain;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::events::Event;
use super::saver::Saver;
use crate::app::{Batch, Loaded, Message, SaveState, StorageRequest};
use crate::history::{Feat, Summary};
use crate::record::Record;
use crate::session::{SessionId, SessionState};
use crate::storage::{Home, Library, files, read_record};
use crate::text::count;
use crate::wording::battle::TURN_STARTS_AFRESH;

/// The records that fill the history's first screens, and those in each later batch.
const FIRST_BATCH: usize = 200;
const LATER_BATCH: usize = 2500;

pub struct StorageWorker {
    home: Home,
    library: Library,
    saver: Saver,
    replies: Replies,
    /// Why the latest try at saving failed.
    failure: Option<String>,
}

#[derive(Clone)]
struct Replies(Sender<Event>);

impl StorageWorker {
    pub fn new(home: &Home, replies: Sender<Event>) -> Self {
        Self {
            home: home.clone(),
            library: Library::new(home),
            saver: Saver::new(home),
            replies: Replies(replies),
            failure: None,
        }
    }

    pub fn tidy_up(&self) {
        chain(self.home.list_folders(), self.library.list_folders())
            .for_each(|folder| files::delete_stale_drafts(&folder));
    }

    /// Saves that follow each other are written once.
    pub fn serve(&mut self, requests: Vec<StorageRequest>) {
        for request in requests {
            if !matches!(request, StorageRequest::Save(..) | StorageRequest::Remember(_)) {
                self.flush();
            }
            self.carry_out(request);
        }
        self.flush();
    }

    pub fn describe_unsaved(&self) -> Option<String> {
        let cause = self.failure.as_ref()?;
        Some(match self.saver.count_unsaved_games() {
            0 => format!("Your settings are not saved: {cause}."),
            games => {
                format!("The latest moves of {} are not saved: {cause}.", count(games, "game"))
            }
        })
    }

    /// A folder that can't be written is worth one warning, not one for each try.
    fn flush(&mut self) {
        let failure = self.saver.flush().err().map(|error| format!("{error:#}"));
        self.replies.notify(Vec::from_iter(match (&self.failure, &failure) {
            (None, Some(cause)) => {
                Some(format!("Could not save: {cause}. You can play on; it will be tried again."))
            }
            (Some(_), None) => Some("Everything is saved now.".to_owned()),
            _ => None,
        }));
        if self.failure.is_some() || failure.is_some() {
            let is_saved = self.saver.count_unsaved_games() == 0;
            self.replies.send(Message::Saving(if is_saved {
                SaveState::Saved
            } else {
                SaveState::Unsaved
            }));
        }
        self.failure = failure;
    }

    fn carry_out(&mut self, request: StorageRequest) {
        let mut notices = Vec::new();
        match request {
            StorageRequest::Save(id, state) => self.saver.add_game(id, *state),
            StorageRequest::Remember(changes) => self.saver.add_settings(*changes),
            StorageRequest::Resume(id, path) => {
                let path = path.or_else(|| Some(self.saver.find_latest(&mut notices)?.path));
                let state = path.and_then(|path| self.saver.resume(id, &path, &mut notices));
                self.replies.answer(Loaded::Resumed(id, state.map(Box::new)));
            }
            StorageRequest::Open(inspection, path) => {
                let state = read_record(&path).map(|record| Box::new(record.state));
                self.replies.answer(Loaded::Opened(inspection, state));
            }
            StorageRequest::FindLatest => {
                notices.extend(self.describe_unsaved());
                let latest = self.saver.find_latest(&mut notices);
                self.replies.answer(Loaded::Latest(latest.map(Box::new)));
            }
            StorageRequest::FindFeat(id, state) => self.find_feat(id, *state),
            StorageRequest::ListGames => self.list_games(),
            StorageRequest::Delete(path) => {
                self.saver.take_unsaved(&path);
                let failure = files::delete(&path).err();
                notices.extend(
                    failure.map(|error| format!("The game could not be deleted: {error}.")),
                );
            }
            StorageRequest::ForgetLessons => notices.extend(
                self.library
                    .forget_lessons()
                    .err()
                    .map(|error| format!("The expert's memory could not be erased: {error}.")),
            ),
            StorageRequest::Export { script, is_mid_turn } => {
                notices.push(self.export(&script, is_mid_turn))
            }
        }
        self.replies.notify(notices);
    }

    fn export(&self, script: &str, is_mid_turn: bool) -> String {
        let comment = is_mid_turn.then(|| format!("# {TURN_STARTS_AFRESH}\n"));
        match self.home.export(&(comment.unwrap_or_default() + script)) {
            Ok(path) if is_mid_turn => {
                format!("The position is saved as {} ({TURN_STARTS_AFRESH})", path.display())
            }
            Ok(path) => format!("The position is saved as {}", path.display()),
            Err(error) => format!("The position could not be saved: {error}."),
        }
    }

    /// Like [`StorageWorker::list_games`]. Unreadable records are left for the history to report.
    fn find_feat(&self, id: SessionId, state: SessionState) {
        let (paths, replies) = (self.library.list_finished(), self.replies.clone());
        thread::spawn(move || {
            let game = Summary::new(
                PathBuf::new(),
                &Record { state, played: Timestamp::now() },
                &TimeZone::UTC,
            );
            if let Some(feat) = Feat::find(&game, || Library::summarise(&paths, &mut Vec::new())) {
                replies.send(Message::FeatFound(id, feat));
            }
        });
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
