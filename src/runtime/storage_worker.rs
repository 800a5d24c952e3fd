//! Carries out the model's requests for work on disk.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use jiff::civil::Date;

use super::events::Event;
use super::link_worker::LinkWorker;
use super::reader::Reader;
use super::replies::Replies;
use super::saver::Saver;
use crate::app::{Loaded, Message, SaveState, StorageRequest};
use crate::environment;
use crate::history::{Scorecard, Summary, find_attempt, mark_repeats};
use crate::session::{Purpose, SessionId, SessionState};
use crate::storage::{Home, Library, Lock, Notebooks, files};
use crate::text::count;
use crate::wording::battle::TURN_STARTS_AFRESH;
use crate::wording::stored;

/// What is left to print once the screen has closed.
#[derive(Default)]
pub struct ExitReport {
    pub unsaved: Option<String>,
    /// That of the daily challenge which was last finished or looked at.
    pub scorecard: Option<Scorecard>,
}

pub struct StorageWorker {
    home: Home,
    library: Library,
    reader: Reader,
    saver: Saver,
    notebooks: Notebooks,
    link: LinkWorker,
    replies: Replies,
    /// Why the latest try at saving failed.
    failure: Option<String>,
    scorecard: Option<Scorecard>,
    /// While the attempt at a daily challenge that counts is on the screen.
    daily_lock: Option<Lock>,
}

impl StorageWorker {
    pub fn new(home: &Home, replies: Sender<Event>) -> Self {
        Self {
            home: home.clone(),
            library: Library::new(home),
            reader: Reader { library: Library::new(home), replies: Replies(replies.clone()) },
            saver: Saver::new(home),
            notebooks: Notebooks::new(home),
            link: LinkWorker::new(home, Replies(replies.clone())),
            replies: Replies(replies),
            failure: None,
            scorecard: None,
            daily_lock: None,
        }
    }

    pub fn tidy_up(&self) {
        chain(self.home.list_folders(), self.library.list_folders())
            .for_each(|folder| files::delete_stale_drafts(&folder));
        self.link.matches.delete_leftover_keys();
    }

    pub fn finish(mut self) -> ExitReport {
        let unsaved = self.describe_unsaved();
        self.link.hang_up();
        ExitReport { unsaved, scorecard: self.scorecard }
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
            0 if self.notebooks.has_unsaved() => {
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

    fn flush(&mut self) {
        let outcome = self.link.flush().and(self.saver.flush()).and(self.notebooks.flush());
        let failure = outcome.err().map(|error| format!("{error:#}"));
        self.replies.notify(Vec::from_iter(match (&self.failure, &failure) {
            (None, Some(cause)) if self.link.has_unsaved() => Some(format!(
                "Could not save: {cause}. Nothing is sent until it can be; it will be tried again."
            )),
            (earlier, latest) => stored::report_saving(earlier.as_deref(), latest.as_deref()),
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
            StorageRequest::Resume(id, path) => {
                let outcome = self.resume(id, path, &mut notices);
                self.report_refusal(outcome)
            }
            StorageRequest::Open(inspection, path) => {
                let open = |state: SessionState| Loaded::Opened(inspection, state.into());
                self.replies.answer(self.saver.read(&path).map_or_else(Loaded::Refused, open));
            }
            StorageRequest::FindLatest => {
                self.daily_lock = None;
                self.notebooks.close();
                notices.extend(self.describe_unsaved());
                let latest = self.saver.find_latest(&mut notices);
                self.replies.answer(Loaded::Latest(latest.map(Box::new)));
            }
            StorageRequest::FindNewBest(id, state) if self.saver.is_given_away(id, &state) => {}
            StorageRequest::FindNewBest(id, state) => self.reader.find_new_best(id, *state),
            StorageRequest::ListGames => self.reader.list_games(),
            StorageRequest::Study(rules, paths) => self.reader.study(rules, paths),
            StorageRequest::OpenDaily(id, date) => {
                let outcome = self.open_daily(id, date, &mut notices);
                self.report_refusal(outcome)
            }
            StorageRequest::OpenScorecard(date) => {
                let outcome = self.open_scorecard(date, &self.list_all(&mut notices));
                self.report_refusal(outcome)
            }
            StorageRequest::ScoreDaily(id, date) => {
                self.daily_lock = None;
                if let Ok((scorecard, _)) = self.score_daily(date, &self.list_all(&mut notices)) {
                    self.replies.send(Message::Scored(id, scorecard.into()));
                }
            }
            StorageRequest::OpenNotebook(choice) => {
                let board = self.notebooks.open(choice, &mut notices);
                self.replies.answer(Loaded::Notebook(board.into()));
            }
            StorageRequest::SaveNotebook(notebook) => self.notebooks.add(*notebook),
            StorageRequest::Delete(path) => {
                self.saver.take_unsaved(&path);
                let failure = files::delete(&path).err();
                notices.extend(
                    failure.map(|error| format!("The game could not be deleted: {error}.")),
                );
            }
            StorageRequest::ForgetPastGames => notices.extend(
                self.library
                    .forget_past_games()
                    .err()
                    .map(|error| format!("The computer's memory could not be erased: {error}.")),
            ),
            StorageRequest::Export { script, is_mid_turn } => {
                notices.push(self.export(&script, is_mid_turn))
            }
        }
        self.replies.notify(notices);
    }

    fn report_refusal(&self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.replies.answer(Loaded::Refused(error));
        }
    }

    fn resume(
        &mut self,
        id: SessionId,
        path: Option<PathBuf>,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        let path = path.or_else(|| Some(self.saver.find_latest(notices)?.path));
        let games = self.list_all(notices);
        match games.iter().find(|game| Some(&game.path) == path.as_ref()) {
            Some(game) => self.take_over(id, game, notices)?,
            None => self.replies.answer(Loaded::Resumed(id, None)),
        }
        Ok(())
    }

    fn take_over(
        &mut self,
        id: SessionId,
        game: &Summary,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        self.reserve(game.purpose)?;
        match self.saver.resume(id, &game.path, notices) {
            Some(SessionState { online: Some(online), .. }) => self.link.resume(id, &online)?,
            state => {
                let label = |state| Box::new(SessionState { purpose: game.purpose, ..state });
                self.replies.answer(Loaded::Resumed(id, state.map(label)))
            }
        }
        Ok(())
    }

    /// This window's own lock would be in the way.
    fn reserve(&mut self, purpose: Purpose) -> Result<()> {
        self.daily_lock = None;
        self.daily_lock = self.library.reserve(purpose)?;
        Ok(())
    }

    /// An attempt that was begun on its day is finished before that day can be practised.
    fn open_daily(
        &mut self,
        id: SessionId,
        date: Option<Date>,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        let today = environment::read_date();
        let date = date.unwrap_or(today);
        let games = self.list_all(notices);
        match find_attempt(&games, date) {
            Some(game) if game.ending.is_none() => self.take_over(id, game, notices)?,
            _ if date < today => self.replies.answer(Loaded::PastDaily(date)),
            Some(_) => self.open_scorecard(date, &games)?,
            None => {
                self.reserve(Purpose::Daily(date))?;
                self.replies.answer(Loaded::UnplayedDaily(date))
            }
        }
        Ok(())
    }

    fn open_scorecard(&mut self, date: Date, games: &[Summary]) -> Result<()> {
        let (scorecard, state) = self.score_daily(date, games)?;
        self.replies.answer(Loaded::FinishedDaily(scorecard.into(), state.into()));
        Ok(())
    }

    fn score_daily(&mut self, date: Date, games: &[Summary]) -> Result<(Scorecard, SessionState)> {
        let state = self.saver.read(&find_attempt(games, date).context("it is gone")?.path)?;
        let scorecard = Scorecard::new(&state, games).context("it is not finished")?;
        Ok((self.scorecard.insert(scorecard).clone(), state))
    }

    /// With the moves that could not be saved.
    fn list_all(&self, notices: &mut Vec<String>) -> Vec<Summary> {
        let stored = Library::summarise(&self.library.list(), notices);
        let games = chain(self.saver.list_unsaved(), stored);
        let mut games = games.unique_by(|game| game.path.clone()).collect_vec();
        mark_repeats(&mut games);
        games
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
