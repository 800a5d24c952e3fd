//! Carries out the model's requests for work on disk.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread;

use itertools::chain;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::events::Event;
use super::link_worker::LinkWorker;
use super::replies::Replies;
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
    link: LinkWorker,
    replies: Replies,
    /// Why the latest try at saving failed.
    failure: Option<String>,
}

impl StorageWorker {
    pub fn new(home: &Home, replies: Sender<Event>) -> Self {
        Self {
            home: home.clone(),
            library: Library::new(home),
            saver: Saver::new(home),
            link: LinkWorker::new(home, Replies(replies.clone())),
            replies: Replies(replies),
            failure: None,
        }
    }

    pub fn tidy_up(&self) {
        chain(self.home.list_folders(), self.library.list_folders())
            .for_each(|folder| files::delete_stale_drafts(&folder));
        self.link.matches.delete_leftover_keys();
    }

    /// Says what is still unsaved.
    pub fn finish(mut self) -> Option<String> {
        let unsaved = self.describe_unsaved();
        self.link.hang_up();
        unsaved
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
        Some(match self.count_unsaved_games() {
            0 => format!("Your settings are not saved: {cause}."),
            games => {
                format!("The latest moves of {} are not saved: {cause}.", count(games, "game"))
            }
        })
    }

    fn count_unsaved_games(&self) -> usize {
        self.saver.count_unsaved_games() + usize::from(self.link.has_unsaved())
    }

    /// A folder that can't be written is worth one warning, not one for each try.
    fn flush(&mut self) {
        let failure =
            self.link.flush().and(self.saver.flush()).err().map(|error| format!("{error:#}"));
        self.replies.notify(Vec::from_iter(match (&self.failure, &failure) {
            (None, Some(cause)) if self.link.has_unsaved() => Some(format!(
                "Could not save: {cause}. Nothing is sent until it can be; it will be tried again."
            )),
            (None, Some(cause)) => {
                Some(format!("Could not save: {cause}. You can play on; it will be tried again."))
            }
            (Some(_), None) => Some("Everything is saved now.".to_owned()),
            _ => None,
        }));
        if self.failure.is_some() || failure.is_some() {
            let is_saved = self.count_unsaved_games() == 0;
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
            StorageRequest::Pair(id, pairing) => self.link.pair(id, pairing),
            StorageRequest::HangUp => self.link.hang_up(),
            StorageRequest::Save(_, state) if state.online.is_some() => self.link.add(*state),
            StorageRequest::Save(id, state) => self.saver.add_game(id, *state),
            StorageRequest::Remember(changes) => self.saver.add_settings(*changes),
            StorageRequest::Resume(id, path) => self.resume(id, path, &mut notices),
            StorageRequest::Open(inspection, path) => {
                let open = |record: Record| Loaded::Opened(inspection, record.state.into());
                self.replies.answer(read_record(&path).map_or_else(Loaded::Refused, open));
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

    fn resume(&mut self, id: SessionId, path: Option<PathBuf>, notices: &mut Vec<String>) {
        let path = path.or_else(|| Some(self.saver.find_latest(notices)?.path));
        match path.and_then(|path| self.saver.resume(id, &path, notices)) {
            Some(SessionState { online: Some(online), .. }) => {
                if let Err(error) = self.link.resume(id, &online) {
                    self.replies.answer(Loaded::Refused(error));
                }
            }
            state => self.replies.answer(Loaded::Resumed(id, state.map(Box::new))),
        }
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
