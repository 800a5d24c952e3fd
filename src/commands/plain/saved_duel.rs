//! A duel that is saved after each action, unless its answers come through a pipe and it is no daily.

use std::cmp::Reverse;
use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::{Context, Result};
use battleship_engine::{Duel, DuelView};
use battleship_game::history::{DailyStage, GameKind, Scorecard, Summary};
use battleship_game::library::Saver;
use battleship_game::session::{
    Action, Daily, GameView, Purpose, Seats, Seed, Session, SessionId, SessionState, SessionView,
    Update,
};
use battleship_game::wording::Refusal;
use jiff::civil::Date;

use crate::arena::SeatedBot;
use crate::commands::save_warning::SaveWarning;
use crate::commands::warn;
use crate::storage::{Home, open_library};

const NO_DUEL: &str = "there is no unfinished duel to continue";

pub struct SavedDuel {
    session: Session,
    /// The session's, as a duel.
    duel: Arc<DuelView>,
    saver: Option<Saver>,
    warning: SaveWarning,
    bot: Option<SeatedBot>,
}

impl SavedDuel {
    /// A chosen seed makes it practice, and keeps out what the computer has learnt.
    pub fn start(duel: Duel, seats: Seats, chosen_seed: Option<Seed>) -> Result<Self> {
        let saver = io::stdin().is_terminal().then(open_saver).transpose()?;
        if let Some(seed) = chosen_seed {
            return Self::new(
                SessionState::for_duel(duel, seats, seed, &[]).into_practice(),
                saver,
            );
        }
        let mut warnings = Vec::new();
        let past_games = saver.as_ref().map(|saver| saver.library.recall_past_games(&mut warnings));
        warn(warnings);
        let seed = Seed(rand::random());
        Self::new(SessionState::for_duel(duel, seats, seed, &past_games.unwrap_or_default()), saver)
    }

    /// The unfinished duel on this machine that was played last.
    pub fn find_latest() -> Result<Summary> {
        let mut warnings = Vec::new();
        let games = open_saver()?.list_all(&mut warnings);
        warn(warnings);
        games
            .into_iter()
            .filter(can_resume)
            .min_by_key(|game| Reverse(game.played))
            .context(NO_DUEL)
    }

    pub fn resume(game: &Summary) -> Result<Self> {
        let mut saver = open_saver()?;
        if !io::stdin().is_terminal() {
            return Self::new(saver.read(&game.file)?, None);
        }
        let mut warnings = Vec::new();
        let state = saver.resume(SessionId::default(), game, &mut warnings)?;
        warn(warnings);
        Self::new(state.context(NO_DUEL)?, Some(saver))
    }

    /// It is saved even from a pipe, or the attempt that counts could be tried out and leave no trace.
    pub fn open_daily(chosen_date: Option<Date>) -> Result<Self> {
        let mut saver = open_saver()?;
        let mut warnings = Vec::new();
        let games = saver.list_all(&mut warnings);
        let today = saver.library.clock.today();
        let date = chosen_date.unwrap_or(today);
        let new_game = || SessionState::for_daily(Daily(date), Seats::against(Daily::OPPONENT));
        let state = match DailyStage::find(&games, date, today) {
            DailyStage::Unplayed => saver.reserve(Purpose::Daily(date)).map(|()| new_game())?,
            DailyStage::Unfinished(game) => {
                saver.resume(SessionId::default(), game, &mut warnings)?.context(NO_DUEL)?
            }
            DailyStage::Finished(game) if chosen_date.is_none() => saver.read(&game.file)?,
            DailyStage::Finished(_) | DailyStage::Past => new_game().into_practice(),
        };
        warn(warnings);
        Self::new(state, Some(saver))
    }

    pub fn seat(self, bot: Option<SeatedBot>) -> Self {
        Self { bot, ..self }
    }

    /// `None` unless it is a daily challenge, and has ended.
    pub fn score_daily(&self) -> Option<Scorecard> {
        let saver = self.saver.as_ref().filter(|_| self.view().purpose.is_daily())?;
        Scorecard::new(
            self.session.state(),
            &saver.list_all(&mut Vec::new()),
            saver.library.clock.today(),
        )
    }

    fn new(state: SessionState, saver: Option<Saver>) -> Result<Self> {
        let session = Session::new(SessionId::default(), state);
        let GameView::Duel(duel) = &session.view().game else { anyhow::bail!(NO_DUEL) };
        Ok(Self {
            duel: Arc::clone(duel),
            session,
            saver,
            warning: SaveWarning::default(),
            bot: None,
        })
    }

    pub fn view(&self) -> &Arc<SessionView> {
        self.session.view()
    }

    pub fn duel(&self) -> &DuelView {
        &self.duel
    }

    pub fn is_saving(&self) -> bool {
        self.saver.is_some()
    }

    /// Carries out all of the actions, or none.
    pub fn act(&mut self, actions: impl IntoIterator<Item: Into<Action>>) -> Result<(), Refusal> {
        let mut trial = Session::new(self.session.id(), self.session.state().clone());
        actions.into_iter().try_for_each(|action| trial.act(&action.into()).outcome)?;
        self.session = trial;
        self.follow_change();
        Ok(())
    }

    pub fn let_computer_move(&mut self) -> Result<(), Refusal> {
        if let Some(thinking) = self.session.start_thinking() {
            let decision = match &self.bot {
                Some(bot) => bot.decide(thinking),
                None => thinking.decide(),
            };
            let Update { events, outcome } = self.session.accept(decision);
            if !events.is_empty() {
                self.follow_change();
            }
            outcome?;
        }
        Ok(())
    }

    /// `None` if there is nothing to come back to.
    pub fn explain_resuming(&self) -> Option<String> {
        let command = self.view().seats.find_bot().map_or("plain", |_| "plain --bot COMMAND");
        (self.is_saving() && !self.view().is_untouched)
            .then(|| self.warning.explain_resuming(command))
    }

    fn follow_change(&mut self) {
        if let GameView::Duel(duel) = &self.session.view().game {
            self.duel = Arc::clone(duel);
        }
        if let Some(saver) = &mut self.saver {
            saver.add(self.session.id(), self.session.state().clone());
            self.warning.follow(saver.flush());
        }
    }
}

fn open_saver() -> Result<Saver> {
    Ok(Saver::new(open_library(&Home::find()?)))
}

/// Through a pipe, the attempt at a daily challenge could be tried out and leave no trace.
fn can_resume(game: &Summary) -> bool {
    matches!(game.kind, GameKind::Duel(_))
        && game.ending.is_none()
        && !game.seats.is_online()
        && game.seats.is_here(game.seats.first_person())
        && (!game.purpose.is_only_attempt() || io::stdin().is_terminal())
}
