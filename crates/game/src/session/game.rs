use battleship_engine::{Area, BattleAction, DuelAction, DuelView, Phase, Player};

use super::action::{Action, PlacingMove};
use super::any_duel::AnyDuel;
use super::battle::ScenarioGame;
use super::duel::DuelGame;
use super::error::SessionError;
use super::event::GameEvent;
use super::one_sided::OneSidedGame;
use super::placing::FleetPlacing;
use super::plan::ComputerMove;
use super::seed::Seed;
use super::view::Placing;

/// Either game, with all that this program knows of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Duel(Box<DuelGame>),
    /// An online duel, until the other fleet has been revealed and checked.
    OneSided(Box<OneSidedGame>),
    Battle(Box<ScenarioGame>),
}

impl From<DuelGame> for Game {
    fn from(game: DuelGame) -> Self {
        Self::Duel(Box::new(game))
    }
}

impl From<ScenarioGame> for Game {
    fn from(game: ScenarioGame) -> Self {
        Self::Battle(Box::new(game))
    }
}

impl Game {
    pub fn phase(&self) -> Phase {
        match self {
            Self::Duel(game) => game.duel.phase(),
            Self::OneSided(game) => game.side.view().phase,
            Self::Battle(game) => game.battle.phase(),
        }
    }

    pub fn bounds(&self) -> Area {
        match self {
            Self::Duel(game) => game.duel.rules().size().area(),
            Self::OneSided(game) => game.side.view().rules.size().area(),
            Self::Battle(game) => game.battle.start().bounds(),
        }
    }

    /// A duel as a player may know it.
    pub fn view_duel(&self, player: Player) -> Option<DuelView> {
        match self {
            Self::Duel(game) => Some(game.view(player)),
            Self::OneSided(game) => Some(game.view(player)),
            Self::Battle(_) => None,
        }
    }

    pub(super) fn perform(
        &mut self,
        player: Player,
        action: &Action,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        match (self, action) {
            (game, &Action::Placing(step)) => {
                game.arrange(player, step, seed)?;
                events.extend((step != PlacingMove::Confirm).then_some(GameEvent::FleetChanged));
                Ok(())
            }
            (Self::Duel(game), &Action::Duel(step)) => game.apply_all([step.into()], events),
            (Self::OneSided(game), &Action::Duel(step)) => game.apply_all([step.into()], events),
            (Self::Battle(game), Action::Battle(step)) => game.perform(player, step, events),
            (game, Action::Resign) => game.resign(player),
            _ => Err(SessionError::NotAllowed),
        }
    }

    pub(super) fn is_untouched(&self) -> bool {
        match self {
            Self::Duel(game) => game.is_untouched(),
            Self::OneSided(game) => game.actions().is_empty(),
            Self::Battle(game) => game.battle.actions().is_empty(),
        }
    }

    /// For each step of a replay, how many actions lead up to it. There is always one.
    pub fn list_stops(&self) -> Vec<usize> {
        match self {
            Self::Duel(game) => game.list_stops(),
            Self::OneSided(_) => vec![0],
            Self::Battle(game) => game.list_stops(),
        }
    }

    /// The game after its first actions. A duel takes both fleets to rewind.
    pub(super) fn rewind(&self, actions: usize) -> Self {
        match self {
            Self::Duel(game) => game.rewind(actions).into(),
            Self::OneSided(_) => self.clone(),
            Self::Battle(game) => game.rewind(actions).into(),
        }
    }

    /// `None` once the player has nothing more to place or confirm.
    pub(super) fn find_placing(&self, player: Player) -> Option<Placing> {
        let Phase::Placing(placer) = self.phase() else { return None };
        let placing = match self {
            Self::Duel(game) => game.describe_placing(player),
            Self::OneSided(game) => game.describe_placing(player),
            Self::Battle(game) => game.describe_placing(player),
        };
        (placer == player || placing.next_length.is_some()).then_some(placing)
    }

    pub(super) fn make_move(
        &mut self,
        choice: ComputerMove,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        match (self, choice) {
            (Self::Duel(game), ComputerMove::Duel(actions)) => game.apply_all(actions, events),
            (Self::Battle(game), ComputerMove::Battle { orders, note }) => {
                game.make_move(&orders, note)
            }
            (_, ComputerMove::Failure(cause)) => Err(SessionError::Bot(cause)),
            (game, ComputerMove::Resignation(player)) => game.resign(player),
            _ => Err(SessionError::NotAllowed),
        }
    }

    fn arrange(
        &mut self,
        player: Player,
        step: PlacingMove,
        seed: Seed,
    ) -> Result<(), SessionError> {
        match self {
            Self::Duel(game) => game.arrange(player, step, seed),
            Self::OneSided(game) => game.arrange(player, step, seed),
            Self::Battle(game) => game.arrange(player, step, seed),
        }
    }

    fn resign(&mut self, player: Player) -> Result<(), SessionError> {
        match self {
            Self::Duel(game) => Ok(game.apply(DuelAction::Resign(player)).map(drop)?),
            Self::OneSided(game) => Ok(game.apply(DuelAction::Resign(player)).map(drop)?),
            Self::Battle(game) => game.apply(BattleAction::Resign(player)).map(drop),
        }
    }
}
