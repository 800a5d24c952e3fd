//! Carries out the model's [`Work`] on whatever [`Store`](battleship_game::store::Store) a front end
//! has. The front end decides on which threads.

mod connection;
mod games;
mod history;
mod key_file;
mod matches;
#[cfg(all(test, feature = "terminal"))]
mod recorded_matches;
mod replies;
mod settings;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use battleship_game::history::Scorecard;
use battleship_game::library::{Library, Notebooks};
use battleship_game::text::count;
use battleship_game::wording::stored;

pub use connection::{Connection, Report};
pub use history::LongRead;
pub use replies::Replies;
pub use settings::{SettingsSaver, load_remembered};

use self::games::GameWorker;
use self::matches::MatchWorker;
use crate::app::{BoardWork, LinkWork, Loaded, Message, SaveState, Work};

/// Between tries, while saving fails.
pub const RETRY_TIME: Duration = Duration::from_secs(2);

/// Hands each kind of work to its worker, and tells the model when saving fails.
pub struct Workers<T> {
    matches: MatchWorker<T>,
    games: GameWorker,
    notebooks: Notebooks,
    settings: SettingsSaver,
    replies: Replies,
    /// Why the latest try at saving failed.
    failure: Option<String>,
}

/// What is left to tell once the screen has closed.
#[derive(Default)]
pub struct ExitReport {
    /// What could not be saved, and why.
    pub unsaved: Option<String>,
    /// That of the daily challenge which was last finished or looked at.
    pub scorecard: Option<Scorecard>,
}

impl<T: Connection> Workers<T> {
    /// Every answer goes to `replies`.
    pub fn new(library: &Library, connection: T, replies: Replies) -> Self {
        let matches = MatchWorker::new(connection, library.clone(), replies.clone());
        matches.delete_leftover_keys();
        Self {
            matches,
            games: GameWorker::new(library.clone(), replies.clone()),
            notebooks: Notebooks::new(Arc::clone(&library.store)),
            settings: SettingsSaver::new(Arc::clone(&library.store)),
            replies,
            failure: None,
        }
    }

    /// Saves that follow each other are written once, and those that failed are tried again.
    /// Returns the long reads, which saving must not wait for.
    pub fn serve(&mut self, batch: Vec<Work>) -> Vec<LongRead> {
        let mut long_reads = Vec::new();
        for work in batch {
            if !work.is_save() {
                self.flush();
            }
            long_reads.extend(self.carry_out(work));
        }
        self.flush();
        long_reads
    }

    /// That of the front end.
    pub fn connection(&self) -> &T {
        &self.matches.connection
    }

    /// Whether [`Self::serve`] should be called again after [`RETRY_TIME`], even with no work.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Hangs up, too.
    pub fn finish(mut self) -> ExitReport {
        let unsaved = self.describe_unsaved();
        self.matches.serve(LinkWork::HangUp);
        ExitReport { unsaved, scorecard: self.games.scorecard }
    }

    fn carry_out(&mut self, work: Work) -> Option<LongRead> {
        let mut notices = Vec::new();
        match work {
            Work::Games(work) => self.games.serve(work, &mut self.matches, &mut notices),
            Work::Daily(work) => self.games.serve_daily(work, &mut self.matches, &mut notices),
            Work::History(work) => {
                return history::prepare(work, &self.games.saver, self.replies.clone());
            }
            Work::Boards(BoardWork::Open(choice)) => self
                .replies
                .answer(Loaded::Notebook(self.notebooks.open(choice, &mut notices).map(Box::new))),
            Work::Boards(BoardWork::Save(notebook)) => self.notebooks.add(*notebook),
            Work::Link(work) => self.matches.serve(work),
            Work::Remember(choices) => self.settings.add(*choices),
            Work::ReturnToMenu => {
                self.games.saver.release();
                self.notebooks.close();
                notices.extend(self.describe_unsaved());
                self.replies.answer(Loaded::Latest(
                    self.games.saver.find_latest(&mut notices).map(Box::new),
                ));
            }
        }
        self.replies.notify(notices);
        None
    }

    /// Tries everything. The cause that is told is that of the weightiest failure.
    fn flush(&mut self) {
        let outcomes = [
            self.matches.flush(),
            self.games.saver.flush(),
            self.settings.flush(),
            self.notebooks.flush(),
        ];
        let failure = outcomes.into_iter().find_map(Result::err).map(|error| format!("{error:#}"));
        self.replies.notify(Vec::from_iter(match (&self.failure, &failure) {
            (None, Some(cause)) if self.matches.has_unsaved() => Some(format!(
                "Could not save: {cause}. Nothing is sent until it can be; it will be tried again."
            )),
            (earlier, latest) => stored::report_saving(earlier.as_deref(), latest.as_deref()),
        }));
        if self.failure.is_some() || failure.is_some() {
            self.replies.send(Message::Saving(match self.count_unsaved_games() {
                0 => SaveState::Saved,
                _ => SaveState::Unsaved,
            }));
        }
        self.failure = failure;
    }

    fn describe_unsaved(&self) -> Option<String> {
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
        self.games.saver.count_unsaved() + usize::from(self.matches.has_unsaved())
    }
}
