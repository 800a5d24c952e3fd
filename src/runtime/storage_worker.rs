//! Carries out the model's requests for work on disk.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
use itertools::chain;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::events::Event;
use super::link_worker::LinkWorker;
use super::reader::Reader;
use super::replies::Replies;
use super::saver::Saver;
use crate::app::{Loaded, Message, SaveState, StorageRequest};
use crate::history::{Scorecard, Summary, find_first_attempts};
use crate::session::{SessionId, SessionState};
use crate::storage::{Home, Library, files, load_notebook};
use crate::text::count;
use crate::wording::battle::TURN_STARTS_AFRESH;

/// What is left to print once the screen has closed.
#[derive(Default)]
pub struct Farewell {
    pub unsaved: Option<String>,
    /// That of the daily challenge which was last finished or looked at.
    pub scorecard: Option<Scorecard>,
}

pub struct StorageWorker {
    home: Home,
    library: Library,
    reader: Reader,
    saver: Saver,
    link: LinkWorker,
    replies: Replies,
    /// Why the latest try at saving failed.
    failure: Option<String>,
    scorecard: Option<Scorecard>,
}

impl StorageWorker {
    pub fn new(home: &Home, replies: Sender<Event>) -> Self {
        Self {
            home: home.clone(),
            library: Library::new(home),
            reader: Reader { library: Library::new(home), replies: Replies(replies.clone()) },
            saver: Saver::new(home),
            link: LinkWorker::new(home, Replies(replies.clone())),
            replies: Replies(replies),
            failure: None,
            scorecard: None,
        }
    }

    pub fn tidy_up(&self) {
        chain(self.home.list_folders(), self.library.list_folders())
            .for_each(|folder| files::delete_stale_drafts(&folder));
        self.link.matches.delete_leftover_keys();
    }

    pub fn finish(mut self) -> Farewell {
        let unsaved = self.describe_unsaved();
        self.link.hang_up();
        Farewell { unsaved, scorecard: self.scorecard }
    }

    /// Saves that follow each other are written once.
    pub fn serve(&mut self, requests: Vec<StorageRequest>) {
        for request in requests {
            if !matches!(
                request,
                StorageRequest::Save(..)
                    | StorageRequest::Remember(_)
                    | StorageRequest::SaveNotebook(_)
            ) {
                self.flush();
            }
            self.carry_out(request);
        }
        self.flush();
    }

    pub fn describe_unsaved(&self) -> Option<String> {
        let cause = self.failure.as_ref()?;
        Some(match self.count_unsaved_games() {
            0 if self.saver.has_unsaved_notebook() => {
                format!("The assistant's board is not saved: {cause}.")
            }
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
                let open = |state: SessionState| Loaded::Opened(inspection, state.into());
                self.replies.answer(self.saver.read(&path).map_or_else(Loaded::Refused, open));
            }
            StorageRequest::FindLatest => {
                notices.extend(self.describe_unsaved());
                let latest = self.saver.find_latest(&mut notices);
                self.replies.answer(Loaded::Latest(latest.map(Box::new)));
            }
            StorageRequest::FindFeat(id, state) => self.reader.find_feat(id, *state),
            StorageRequest::ListGames => self.reader.list_games(),
            StorageRequest::Study(rules, paths) => self.reader.study(rules, paths),
            StorageRequest::OpenDaily(id, date) => {
                let today = || TimeZone::system().to_datetime(Timestamp::now()).date();
                self.open_daily(id, date.unwrap_or_else(today), &mut notices)
            }
            StorageRequest::ScoreDaily(id, date) => {
                if let Ok((scorecard, _)) = self.score_daily(date, &self.list_all(&mut notices)) {
                    self.replies.send(Message::Scored(id, scorecard.into()));
                }
            }
            StorageRequest::OpenNotebook(rules) => {
                let unsaved = self.saver.find_unsaved_notebook(rules);
                let notebook = unsaved.or_else(|| load_notebook(&self.home, rules, &mut notices));
                self.replies.answer(Loaded::Notebook(rules, notebook.map(Box::new)));
            }
            StorageRequest::SaveNotebook(notebook) => self.saver.add_notebook(*notebook),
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
                    .map(|error| format!("The computer's memory could not be erased: {error}.")),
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

    fn open_daily(&mut self, id: SessionId, date: Date, notices: &mut Vec<String>) {
        let games = self.list_all(notices);
        match find_first_attempts(&games).get(&date) {
            None => self.replies.answer(Loaded::UnplayedDaily(date)),
            Some(Summary { ending: None, path, .. }) => {
                self.resume(id, Some(path.clone()), notices)
            }
            Some(_) => {
                let answer = self.score_daily(date, &games).map(|(scorecard, state)| {
                    Loaded::FinishedDaily(scorecard.into(), state.into())
                });
                self.replies.answer(answer.unwrap_or_else(Loaded::Refused));
            }
        }
    }

    /// Another copy of the program may have finished the attempt that counts.
    fn score_daily(&mut self, date: Date, games: &[Summary]) -> Result<(Scorecard, SessionState)> {
        let attempt = find_first_attempts(games).remove(&date).context("it is gone")?;
        let state = self.saver.read(&attempt.path)?;
        let scorecard = Scorecard::new(&state, games).context("it is not finished")?;
        Ok((self.scorecard.insert(scorecard).clone(), state))
    }

    /// With the games that could not be saved.
    fn list_all(&self, notices: &mut Vec<String>) -> Vec<Summary> {
        chain(Library::summarise(&self.library.list(), notices), self.saver.list_unsaved())
            .collect()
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
}
