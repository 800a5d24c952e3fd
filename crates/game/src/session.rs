//! The game in progress and its two seats. Actions go in and events come out. Nothing here does any
//! I/O, or puts anything into words.

mod action;
mod any_duel;
mod battle;
mod campaign;
mod daily;
mod duel;
mod error;
mod event;
mod game;
mod lesson;
mod one_sided;
pub mod online;
mod placing;
mod plan;
mod purpose;
mod random_map;
mod ruleset;
mod scenario;
mod score;
mod seat;
mod seed;
mod state;
#[cfg(test)]
mod tests;
mod thinking;
mod verdict;
mod view;

use std::sync::Arc;

use battleship_engine::{Logkeeper, Phase};

pub use action::{Action, BattleMove, DuelMove, PlacingMove, parse_order, parse_orders};
pub use any_duel::AnyDuel;
pub use battle::ScenarioGame;
pub use campaign::{Mission, Refit};
pub use daily::Daily;
pub use duel::DuelGame;
pub use error::SessionError;
pub use event::{GameEvent, OrderReport};
pub use game::Game;
pub use lesson::Lesson;
pub use one_sided::OneSidedGame;
pub use plan::BotTurn;
pub use purpose::{Exercise, Purpose, Sequel};
pub use ruleset::Ruleset;
pub use scenario::{Category, Scenario};
pub use score::Score;
pub use seat::{Name, Occupant, SeatMemory, Seats};
pub use seed::{Seed, Stream};
pub use state::SessionState;
pub use thinking::{Decision, SessionId, Thinking};
pub use verdict::{Breach, Foul, MatchView, Verdict};
pub use view::{GameView, Placing, ScenarioView, SessionView};

use self::online::MatchInput;

pub struct Session {
    id: SessionId,
    state: SessionState,
    view: Arc<SessionView>,
    logkeeper: Box<Logkeeper>,
    /// Whether the computer's move has been asked for, and not made yet.
    is_thinking: bool,
}

/// What came of an action. One with several steps can do some of them before it is refused.
#[derive(Debug)]
pub struct Update {
    pub events: Vec<GameEvent>,
    pub outcome: Result<(), SessionError>,
}

impl Session {
    pub fn new(id: SessionId, state: SessionState) -> Self {
        let mut logkeeper = Box::<Logkeeper>::default();
        Self { id, view: state.view(&mut logkeeper).into(), state, logkeeper, is_thinking: false }
    }

    pub fn id(&self) -> SessionId {
        self.id
    }

    /// Everything, secrets included. It is for storing, never for showing.
    pub fn state(&self) -> &SessionState {
        &self.state
    }

    /// What may be shown to whoever is at the keyboard.
    pub fn view(&self) -> &Arc<SessionView> {
        &self.view
    }

    /// That of the person at the keyboard. No other is within reach.
    pub fn memory(&self) -> &SeatMemory {
        &self.state.memories[self.view.viewer]
    }

    pub fn memory_mut(&mut self) -> &mut SeatMemory {
        &mut self.state.memories[self.view.viewer]
    }

    /// Carries out an action for the person at the keyboard.
    pub fn act(&mut self, action: &Action) -> Update {
        let needs_no_turn = *action == Action::Resign && self.view.online.is_some();
        let player = self.view.viewer;
        let is_allowed = needs_no_turn || !self.view.is_waiting();
        self.change(|state, events| match is_allowed {
            true => state.perform(player, action, events),
            false => Err(SessionError::OtherTurn),
        })
    }

    /// Does nothing unless the game is online.
    pub fn follow_match(&mut self, input: MatchInput) -> Update {
        self.change(|state, events| match &mut state.online {
            Some(online) => online.follow(&mut state.game, input, events),
            None => Ok(()),
        })
    }

    /// The work of choosing the computer's move, once for each time that it has to move.
    pub fn start_thinking(&mut self) -> Option<Thinking> {
        if self.is_thinking {
            return None;
        }
        let thinking = Thinking::new(self.id, self.state.plan_move(&mut self.logkeeper)?);
        self.is_thinking = true;
        Some(thinking)
    }

    /// Makes the computer's move. One that was meant for another session does nothing.
    pub fn accept(&mut self, decision: Decision) -> Update {
        let Some(choice) = decision.claim(self.id) else { return self.change(|_, _| Ok(())) };
        let was_over = self.view.phase.ending().is_some();
        let update = self.change(|state, events| state.game.make_move(choice, events));
        // Asking again after a refused move, or after the end, would only bring the same answer.
        self.is_thinking = update.outcome.is_err() || was_over;
        update
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut SessionState, &mut Vec<GameEvent>) -> Result<(), SessionError>,
    ) -> Update {
        let earlier_phase = self.state.phase();
        let mut events = Vec::new();
        let outcome = change(&mut self.state, &mut events);
        match (earlier_phase, self.state.phase()) {
            (earlier, now) if earlier == now => {}
            (_, Phase::Over(_)) => events.push(GameEvent::Ended),
            (Phase::Placing(player), _) => {
                // The cursor and the last typed line tell where a ship lies.
                self.state.memories[player] = SeatMemory::default();
                events.push(GameEvent::FleetConfirmed);
            }
            _ => events.push(GameEvent::TurnPassed),
        }
        if !events.is_empty() {
            self.view = self.state.view(&mut self.logkeeper).into();
        }
        Update { events, outcome }
    }
}
