use std::sync::Arc;

use battleship_ai::{Level, PastGame};
use battleship_engine::{
    Battle, ByPlayer, Duel, Ending, ExposedZone, Logkeeper, Phase, Player, TurnLimit,
};

use super::action::Action;
use super::battle::ScenarioGame;
use super::campaign::Mission;
use super::daily::Daily;
use super::duel::DuelGame;
use super::error::SessionError;
use super::event::GameEvent;
use super::game::Game;
use super::lesson::Lesson;
use super::online::OnlineMatch;
use super::plan::Plan;
use super::purpose::Purpose;
use super::scenario::Scenario;
use super::score::Score;
use super::seat::{SeatMemory, Seats};
use super::seed::Seed;
use super::view::{GameView, ScenarioView, SessionView};
use crate::session::Occupant;

/// All that there is to a session, secrets included. A record holds one.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionState {
    pub game: Game,
    pub seats: Seats,
    pub seed: Seed,
    /// That of the games which this one is a rematch of.
    pub earlier_score: Score,
    /// Whether the odds have been shown, or the hidden fleet exported.
    pub had_help: bool,
    pub memories: ByPlayer<SeatMemory>,
    pub purpose: Purpose,
    /// Online, the game is worked out from this.
    pub online: Option<Box<OnlineMatch>>,
}

impl SessionState {
    pub fn new(game: Game, seats: Seats, seed: Seed) -> Self {
        let lesson = match &game {
            Game::Battle(game) => Lesson::identify(&game.scenario, game.battle.start()),
            Game::Duel(_) | Game::OneSided(_) => None,
        };
        let purpose = match seats.find_bot() {
            Some(_) => Purpose::Practice(None),
            None => lesson.map_or(Purpose::Free, Purpose::Lesson),
        };
        Self {
            game,
            seats,
            seed,
            earlier_score: Score::default(),
            had_help: false,
            memories: ByPlayer::default(),
            purpose,
            online: None,
        }
    }

    /// The computer keeps those of the `past_games` that it can use.
    pub fn for_duel(duel: Duel, seats: Seats, seed: Seed, past_games: &[PastGame]) -> Self {
        let past_games =
            seats.computer_level().map(|level| PastGame::select(past_games, level, duel.rules()));
        Self::new(
            DuelGame { duel, past_games: past_games.unwrap_or_default().into(), par: None }.into(),
            seats,
            seed,
        )
    }

    /// The attempt that counts.
    pub fn for_daily(daily: Daily, seats: Seats) -> Self {
        let state = Self::new(daily.set_up_hunt().into(), seats, daily.derive_seed());
        Self { purpose: Purpose::Daily(daily.0), ..state }
    }

    pub fn for_battle(
        scenario: &Scenario,
        turn_limit: TurnLimit,
        seats: Seats,
        seed: Seed,
    ) -> Result<Self, ExposedZone> {
        let battle = Battle::new(scenario.settle(seed).position, turn_limit)?;
        Ok(Self::new(ScenarioGame::new(scenario.name.clone(), battle).into(), seats, seed))
    }

    /// The `scenario` is what [`Mission::prepare`] has given.
    pub fn for_mission(
        mission: Mission,
        scenario: &Scenario,
        seats: Seats,
        seed: Seed,
    ) -> Result<Self, ExposedZone> {
        Ok(Self {
            purpose: Purpose::Mission(mission),
            ..Self::for_battle(scenario, TurnLimit::NONE, seats, seed)?
        })
    }

    pub fn for_match(mut online: OnlineMatch, seats: Seats) -> Self {
        let game = online.replay();
        let seed = online.derive_seed();
        Self { online: Some(online.into()), ..Self::new(game, seats, seed) }
    }

    pub fn into_practice(self) -> Self {
        Self { purpose: self.purpose.into_practice(), ..self }
    }

    pub fn phase(&self) -> Phase {
        let phase = self.game.phase();
        self.online.as_ref().map_or(phase, |online| online.correct_phase(phase))
    }

    /// `None` while there is reason to come back to the session.
    pub fn find_final_ending(&self) -> Option<Ending> {
        self.phase()
            .ending()
            .filter(|_| self.online.as_ref().is_none_or(|online| !online.is_open()))
    }

    /// The game as an ordinary one, to replay or to keep. `None` while a match hides a fleet.
    pub fn strip_match(&self) -> Option<Self> {
        let Some(online) = &self.online else { return Some(self.clone()) };
        online.view().can_reveal().then(|| Self {
            earlier_score: self.earlier_score,
            ..Self::new(self.game.clone(), self.seats.clone(), Seed(0))
        })
    }

    /// The next game of an online match, once both players have asked for it.
    pub fn find_agreed_rematch(&self) -> Option<Self> {
        let next =
            Self::for_match(self.online.as_ref()?.find_next_game(&self.game)?, self.seats.clone());
        Some(Self { earlier_score: self.count_score(self.phase()), ..next })
    }

    /// The same game again, between the same players, and with the other one to start unless it is
    /// one side's task.
    pub fn rematch(&self, seed: Seed, past_games: &[PastGame]) -> Option<Self> {
        let seats = self.seats.clone();
        let next = match &self.game {
            Game::Duel(game) => Self::for_duel(game.change_sides(), seats, seed, past_games),
            Game::OneSided(_) => return None,
            Game::Battle(game) if self.purpose.is_one_sided() => {
                return Some(Self {
                    purpose: self.purpose,
                    ..Self::new(game.rewind(0).into(), seats, seed)
                });
            }
            Game::Battle(game) => Self::new(game.change_sides().into(), seats, seed),
        };
        Some(Self { earlier_score: self.count_score(self.phase()), ..next })
    }

    /// A first duel under the same rules, against another level.
    pub fn challenge(&self, seats: Seats, seed: Seed, past_games: &[PastGame]) -> Option<Self> {
        let Game::Duel(game) = &self.game else { return None };
        Some(Self::for_duel(game.rewind(0).duel, seats, seed, past_games))
    }

    /// What the computer learns of a person from a finished duel.
    pub fn extract_past_game(&self) -> Option<PastGame> {
        let (Game::Duel(game), Phase::Over(_)) = (&self.game, self.game.phase()) else {
            return None;
        };
        (self.seats.computer_level().is_some_and(Level::learns) && !self.purpose.is_daily())
            .then(|| game.extract_past_game(self.seats.first_person()))?
    }

    /// The person who can still play on against the computer, and so must not see its fleet.
    pub fn find_fogged_player(&self) -> Option<Player> {
        let person = self.seats.first_person();
        (self.seats.is_computer(person.opponent()) && self.phase().ending().is_none())
            .then_some(person)
    }

    /// The game after its first actions. A duel hides only what [`Self::find_fogged_player`] says.
    pub fn reveal_after(&self, actions: usize) -> SessionView {
        let game = self.game.rewind(actions);
        let shown = match self.find_fogged_player().and_then(|player| game.view_duel(player)) {
            Some(view) => GameView::Duel(Arc::new(view)),
            None => self.reveal(&game),
        };
        self.build_view(&game, game.phase(), shown)
    }

    pub(super) fn view(&self, logkeeper: &mut Logkeeper) -> SessionView {
        let phase = self.phase();
        let viewer = self.seats.find_viewer(phase);
        let can_reveal = self.online.as_ref().is_none_or(|online| online.view().can_reveal());
        let game = match &self.game {
            Game::Battle(game) => GameView::Battle(Arc::new(ScenarioView {
                logbook: logkeeper.write(&game.battle, viewer).clone(),
                tracker: logkeeper.track(&game.battle, viewer),
                revealed: phase.ending().filter(|_| can_reveal).map(|_| game.battle.clone()),
                ..game.view(viewer)
            })),
            Game::Duel(game) => GameView::Duel(Arc::new(match phase {
                Phase::Over(_) => game.duel.open_view(),
                // Two people shoot on one screen, which must show neither fleet.
                Phase::Playing(_) if self.seats.is_hot_seat() => game.duel.public_view(),
                _ => game.duel.view(viewer),
            })),
            Game::OneSided(_) => self.reveal(&self.game),
        };
        self.build_view(&self.game, phase, game)
    }

    pub(super) fn perform(
        &mut self,
        player: Player,
        action: &Action,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        match (&mut self.online, action) {
            (Some(online), _) => online.perform(&mut self.game, action, events),
            (None, Action::TakeHelp) => {
                self.had_help = true;
                events.push(GameEvent::HelpTaken);
                Ok(())
            }
            (None, _) => self.game.perform(player, action, self.seed, events),
        }
    }

    /// Has the computer think and move here and now. Says whether it was its move.
    pub fn play_computer_move(&mut self, logkeeper: &mut Logkeeper) -> Result<bool, SessionError> {
        let Some(plan) = self.plan_move(logkeeper) else { return Ok(false) };
        self.game.make_move(plan.carry_out(), &mut Vec::new()).map(|()| true)
    }

    /// `None` unless the computer is to move, or a program has to be told of the end.
    pub(super) fn plan_move(&self, logkeeper: &mut Logkeeper) -> Option<Plan> {
        let actor = self.game.phase().actor();
        let is_bot = |&player: &Player| self.seats.occupant(player) == Occupant::Bot;
        if let Some(bot) = actor.or(self.seats.find_bot()).filter(is_bot) {
            let Game::Duel(game) = &self.game else { return None };
            return Some(Plan::Bot(game.brief_bot(bot, self.seed).into()));
        }
        let player = actor?;
        let level = self.seats.occupant(player).level()?;
        let seed = self.seed.for_seat(player);
        Some(match &self.game {
            Game::Duel(game) => game.plan_move(player, level, seed),
            Game::OneSided(_) => return None,
            Game::Battle(game) => game.plan_move(player, level, seed, logkeeper),
        })
    }

    fn count_score(&self, phase: Phase) -> Score {
        phase.ending().map_or(self.earlier_score, |ending| self.earlier_score.count_game(ending))
    }

    fn build_view(&self, game: &Game, phase: Phase, shown: GameView) -> SessionView {
        let score = self.count_score(phase);
        let viewer = self.seats.find_viewer(phase);
        let placing = game.find_placing(viewer).filter(|_| phase.ending().is_none());
        SessionView {
            seats: self.seats.clone(),
            score,
            viewer,
            phase,
            is_untouched: game.is_untouched() && self.online.is_none(),
            placing,
            game: shown,
            purpose: self.purpose,
            online: self.online.as_deref().map(OnlineMatch::view),
        }
    }

    fn reveal(&self, game: &Game) -> GameView {
        match game {
            Game::Duel(game) => GameView::Duel(Arc::new(game.duel.open_view())),
            Game::OneSided(game) => GameView::Duel(Arc::new(game.side.view())),
            Game::Battle(game) => GameView::Battle(Arc::new(ScenarioView {
                revealed: Some(game.battle.clone()),
                ..game.view(self.seats.first_person())
            })),
        }
    }
}
