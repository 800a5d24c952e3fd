use std::mem;

use battleship_ai::PastGame;
use battleship_engine::{Player, TurnLimit};
use battleship_game::session::online::Secret;
use battleship_game::session::{
    Daily, Mission, Occupant, PlacingMove, Ruleset, Scenario, Seats, Seed, Session, SessionId,
    SessionState, SessionView,
};
use battleship_game::wording::Refusal;

use super::settings::Settings;

/// What each new game is given: an id, its chance, and what the computer has learnt.
pub struct NewGames {
    next_id: SessionId,
    next_seed: Seed,
    /// Whoever chooses the seed can know the fleets, so its games are practice.
    is_seed_chosen: bool,
    /// What the secrets of online matches are made from, whatever the seed.
    random_bytes: [u8; 32],
    secrets_taken: u64,
    /// Oldest first.
    pub(super) past_games: Vec<PastGame>,
}

impl NewGames {
    /// Nobody may be able to guess the `random_bytes`.
    pub fn new(first_seed: Seed, random_bytes: [u8; 32], past_games: Vec<PastGame>) -> Self {
        Self {
            next_id: SessionId::default(),
            next_seed: first_seed,
            is_seed_chosen: false,
            random_bytes,
            secrets_taken: 0,
            past_games,
        }
    }

    /// What the computer has learnt is left out, or the games would not repeat.
    pub fn with_chosen_seed(seed: Seed, random_bytes: [u8; 32]) -> Self {
        Self { is_seed_chosen: true, ..Self::new(seed, random_bytes, Vec::new()) }
    }

    pub fn start(&mut self, settings: &Settings, opponent: Occupant) -> Result<Session, Refusal> {
        let state = set_up(settings, opponent, self.take_seed(), &self.past_games)?;
        Ok(self.open_seeded(state))
    }

    /// For one side of an online match.
    pub fn take_secret(&mut self) -> Secret {
        self.secrets_taken += 1;
        Secret::derive(self.random_bytes, self.secrets_taken)
    }

    /// The chosen scenario, with no turn limit.
    pub(super) fn start_battle(
        &mut self,
        settings: &Settings,
        seats: Seats,
    ) -> Result<Session, Refusal> {
        let scenario = settings.scenarios.current();
        let state = SessionState::for_battle(scenario, TurnLimit::NONE, seats, self.take_seed());
        Ok(self.open_seeded(state.map_err(Refusal::invalid)?))
    }

    pub(super) fn start_mission(
        &mut self,
        settings: &Settings,
        mission: Mission,
        scenario: &Scenario,
    ) -> Result<Session, Refusal> {
        let seats = settings.seat_players(Player::One, Occupant::Computer(mission.opponent()));
        let state = SessionState::for_mission(mission, scenario, seats, self.take_seed());
        Ok(self.open_seeded(state.map_err(Refusal::invalid)?))
    }

    pub(super) fn start_daily(&mut self, settings: &Settings, daily: Daily) -> Session {
        Session::new(self.take_id(), set_up_daily(settings, daily))
    }

    pub(super) fn practise_daily(&mut self, settings: &Settings, daily: Daily) -> Session {
        Session::new(self.take_id(), set_up_daily(settings, daily).into_practice())
    }

    pub(super) fn start_rematch(&mut self, finished: &Session) -> Option<Session> {
        let state = finished.state().rematch(self.take_seed(), &self.past_games)?;
        Some(self.open_seeded(state))
    }

    pub(super) fn challenge(&mut self, finished: &Session, seats: Seats) -> Option<Session> {
        let state = finished.state().challenge(seats, self.take_seed(), &self.past_games)?;
        Some(self.open_seeded(state))
    }

    pub(super) fn take_id(&mut self) -> SessionId {
        let successor = self.next_id.successor();
        mem::replace(&mut self.next_id, successor)
    }

    fn open_seeded(&mut self, state: SessionState) -> Session {
        Session::new(
            self.take_id(),
            if self.is_seed_chosen { state.into_practice() } else { state },
        )
    }

    fn take_seed(&mut self) -> Seed {
        let successor = self.next_seed.successor();
        mem::replace(&mut self.next_seed, successor)
    }
}

fn set_up_daily(settings: &Settings, daily: Daily) -> SessionState {
    SessionState::for_daily(daily, settings.seat_players(Player::One, Daily::OPPONENT))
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
            Ok(SessionState::for_duel(settings.rules.set_up_duel()?, seats, seed, past_games))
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
        session.act(&PlacingMove::Deal.into()).outcome?;
    }
    Ok(SessionView::clone(session.view()))
}
