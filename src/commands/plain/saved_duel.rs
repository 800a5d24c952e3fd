//! A duel that is saved after each action, unless its answers come through a pipe.

use std::cmp::Reverse;
use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::{Context, Result};
use battleship_engine::{Duel, DuelView};
use jiff::Timestamp;

use crate::commands::save_warning::SaveWarning;
use crate::commands::warn;
use crate::history::{GameKind, Summary, mark_repeats};
use crate::record::Record;
use crate::session::{Action, Purpose, Seats, Seed, Session, SessionId, SessionState, SessionView};
use crate::storage::{Home, Library, Lock, SaveSlot, read_record};
use crate::wording::Refusal;

const NO_DUEL: &str = "there is no unfinished duel to continue";

pub struct SavedDuel {
    session: Session,
    file: Option<SaveFile>,
}

struct SaveFile {
    library: Library,
    slot: SaveSlot,
    warning: SaveWarning,
    _daily_lock: Option<Lock>,
}

impl SavedDuel {
    /// A chosen seed makes it practice, and keeps out what the computer has learnt.
    pub fn start(duel: Duel, seats: Seats, chosen_seed: Option<Seed>) -> Result<Self> {
        let purpose = chosen_seed.map_or(Purpose::Free, |_| Purpose::Practice(None));
        let file = SaveFile::open(purpose)?;
        let mut warnings = Vec::new();
        let past_games = match (&file, chosen_seed) {
            (Some(file), None) => file.library.recall_past_games(&mut warnings),
            _ => Vec::new(),
        };
        warn(warnings);
        let seed = chosen_seed.unwrap_or_else(Seed::random);
        Ok(Self::new(SessionState::for_duel(duel, seats, seed, &past_games), purpose, file))
    }

    /// The unfinished duel on this machine that was played last.
    pub fn find_latest() -> Result<Summary> {
        let mut warnings = Vec::new();
        let mut games = Library::summarise(&Library::new(&Home::locate()?).list(), &mut warnings);
        warn(warnings);
        mark_repeats(&mut games);
        games
            .into_iter()
            .filter(can_resume)
            .min_by_key(|game| Reverse(game.played))
            .context(NO_DUEL)
    }

    pub fn resume(game: &Summary) -> Result<Self> {
        let file = SaveFile::open(game.purpose)?;
        let record = match &file {
            Some(file) => file.claim(game)?,
            None => read_record(&game.path)?,
        };
        Ok(Self::new(record.state, game.purpose, file))
    }

    fn new(state: SessionState, purpose: Purpose, file: Option<SaveFile>) -> Self {
        Self {
            session: Session::new(SessionId::default(), SessionState { purpose, ..state }),
            file,
        }
    }

    pub fn view(&self) -> &Arc<SessionView> {
        self.session.view()
    }

    pub fn boards(&self) -> &DuelView {
        self.view().duel().expect("plain mode plays only duels")
    }

    pub fn is_saving(&self) -> bool {
        self.file.is_some()
    }

    /// Carries out all of the actions, or none.
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> Result<(), Refusal> {
        let mut trial = Session::new(self.session.id(), self.session.state().clone());
        actions.into_iter().try_for_each(|action| trial.act(&action).outcome)?;
        self.session = trial;
        self.save();
        Ok(())
    }

    pub fn let_computer_move(&mut self) -> Result<(), Refusal> {
        if let Some(thinking) = self.session.start_thinking() {
            self.session.accept(thinking.decide()).outcome?;
            self.save();
        }
        Ok(())
    }

    /// `None` if there is nothing to come back to.
    pub fn explain_resuming(&self) -> Option<String> {
        let file = self.file.as_ref().filter(|_| !self.view().is_untouched)?;
        Some(file.warning.explain_resuming("plain"))
    }

    fn save(&mut self) {
        if let Some(SaveFile { library, slot, warning, .. }) = &mut self.file {
            let record = Record { state: self.session.state().clone(), played: Timestamp::now() };
            warning.follow(library.save(slot, &record));
        }
    }
}

impl SaveFile {
    fn open(purpose: Purpose) -> Result<Option<Self>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        let library = Library::new(&Home::locate()?);
        let (slot, warning) = Default::default();
        Ok(Some(Self { _daily_lock: library.reserve(purpose)?, library, slot, warning }))
    }

    fn claim(&self, game: &Summary) -> Result<Record> {
        let mut warnings = Vec::new();
        let record = self.library.claim(&game.path, &self.slot, &mut warnings);
        warn(warnings);
        record.context(NO_DUEL)
    }
}

/// Through a pipe, the attempt at a daily challenge could be tried out and leave no trace.
fn can_resume(game: &Summary) -> bool {
    matches!(game.kind, GameKind::Duel(_))
        && game.ending.is_none()
        && !game.seats.is_online()
        && (game.purpose.counted_date().is_none() || io::stdin().is_terminal())
}
