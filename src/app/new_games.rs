use std::mem;

use battleship_ai::PastGame;
use battleship_engine::{Duel, Player, Rules, TurnLimit};

use crate::session::{
    Action, Daily, Occupant, Purpose, Ruleset, Seats, Seed, Session, SessionId, SessionState,
    SessionView,
};
use crate::settings::Settings;
use crate::wording::Refusal;

/// What each new game is given: an id, a seed, a purpose, and what the computer has learnt.
pub struct NewGames {
    next_id: SessionId,
    next_seed: Seed,
    purpose: Purpose,
    /// Oldest first.
    pub(super) past_games: Vec<PastGame>,
}

impl NewGames {
    pub fn new(first_seed: Seed, past_games: Vec<PastGame>) -> Self {
        Self {
            next_id: SessionId::default(),
            next_seed: first_seed,
            purpose: Purpose::Free,
            past_games,
        }
    }

    /// Whoever chooses the seed can know the fleets, so its games are practice. What the computer
    /// has learnt is left out, or they would not repeat.
    pub fn with_chosen_seed(seed: Seed) -> Self {
        Self { purpose: Purpose::Practice(None), ..Self::new(seed, Vec::new()) }
    }

    pub fn start(&mut self, settings: &Settings, opponent: Occupant) -> Result<Session, Refusal> {
        let state = set_up(settings, opponent, self.take_seed(), &self.past_games)?;
        Ok(self.open(state, self.purpose))
    }

    /// The chosen scenario, with no turn limit.
    pub(super) fn start_battle(
        &mut self,
        settings: &Settings,
        seats: Seats,
    ) -> Result<Session, Refusal> {
        let state = SessionState::for_battle(
            settings.scenarios.current(),
            TurnLimit::NONE,
            seats,
            self.take_seed(),
        );
        Ok(self.open(state.map_err(Refusal::invalid)?, self.purpose))
    }

    pub(super) fn start_daily(
        &mut self,
        settings: &Settings,
        daily: Daily,
        purpose: Purpose,
    ) -> Session {
        let seats = settings.seat_players(Player::One, Daily::OPPONENT);
        self.open(SessionState::for_daily(daily, seats), purpose)
    }

    pub(super) fn start_rematch(&mut self, finished: &Session) -> Option<Session> {
        let state = finished.state().rematch(self.take_seed(), &self.past_games)?;
        Some(self.open(state, self.purpose))
    }

    pub(super) fn take_id(&mut self) -> SessionId {
        let successor = self.next_id.successor();
        mem::replace(&mut self.next_id, successor)
    }

    fn open(&mut self, state: SessionState, purpose: Purpose) -> Session {
        Session::new(self.take_id(), SessionState { purpose, ..state })
    }

    fn take_seed(&mut self) -> Seed {
        let successor = self.next_seed.successor();
        mem::replace(&mut self.next_seed, successor)
    }
}

/// A game under the settings.
pub fn set_up(
    settings: &Settings,
    opponent: Occupant,
    seed: Seed,
    past_games: &[PastGame],
) -> Result<SessionState, Refusal> {
    let options = settings.rules.options;
    let seats = settings.seat_players(Player::One, opponent);
    match settings.rules.ruleset {
        Ruleset::Duel(_) => {
            let duel = Duel::with_first_shooter(Rules::new(options)?, settings.rules.first_shooter);
            Ok(SessionState::for_duel(duel, seats, seed, past_games))
        }
        Ruleset::Fleet => {
            SessionState::for_battle(settings.scenarios.current(), options.turn_limit, seats, seed)
                .map_err(Refusal::invalid)
        }
    }
}

/// A game as it could look once the person has placed their fleet.
pub fn build_preview(state: SessionState) -> Result<SessionView, Refusal> {
    let mut session = Session::new(SessionId::default(), state);
    if session.view().placing.is_some() {
        session.act(&Action::Deal).outcome?;
    }
    Ok(SessionView::clone(session.view()))
}
