use battleship_engine::{Area, DuelError, Phase, Player};

use super::battle::BattleGame;
use super::duel::DuelGame;
use super::error::SessionError;
use super::event::GameEvent;
use super::thinking::Move;
use super::view::Placing;

/// Either game, with both fleets.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Duel(Box<DuelGame>),
    Battle(Box<BattleGame>),
}

impl From<DuelGame> for Game {
    fn from(game: DuelGame) -> Self {
        Self::Duel(Box::new(game))
    }
}

impl From<BattleGame> for Game {
    fn from(game: BattleGame) -> Self {
        Self::Battle(Box::new(game))
    }
}

impl Game {
    pub fn phase(&self) -> Phase {
        match self {
            Self::Duel(game) => game.duel.phase(),
            Self::Battle(game) => game.engagement.phase(),
        }
    }

    pub fn bounds(&self) -> Area {
        match self {
            Self::Duel(game) => game.duel.rules().size().area(),
            Self::Battle(game) => game.engagement.start().bounds(),
        }
    }

    pub(super) fn is_untouched(&self) -> bool {
        match self {
            Self::Duel(game) => game.duel.actions().is_empty(),
            Self::Battle(game) => game.engagement.actions().is_empty(),
        }
    }

    /// For each step of a replay, how many actions lead up to it. There is always one.
    pub fn list_stops(&self) -> Vec<usize> {
        match self {
            Self::Duel(game) => game.list_stops(),
            Self::Battle(game) => game.list_stops(),
        }
    }

    /// The game after its first actions.
    pub(super) fn rewind(&self, actions: usize) -> Self {
        match self {
            Self::Duel(game) => game.rewind(actions).into(),
            Self::Battle(game) => game.rewind(actions).into(),
        }
    }

    /// `None` once the player has nothing more to place or confirm.
    pub(super) fn find_placing(&self, player: Player) -> Option<Placing> {
        let Phase::Placing(placer) = self.phase() else { return None };
        let placing = match self {
            Self::Duel(game) => game.describe_placing(player),
            Self::Battle(game) => game.describe_placing(player),
        };
        (placer == player || placing.next_length.is_some()).then_some(placing)
    }

    pub(super) fn make_move(
        &mut self,
        choice: Move,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        match (self, choice) {
            (Self::Duel(game), Move::Duel(actions)) => game.apply_all(actions, events),
            (Self::Battle(game), Move::Battle { orders, note }) => game.make_move(&orders, note),
            (Self::Battle(game), Move::Resignation) => game.resign(),
            _ => Err(DuelError::WrongPhase.into()),
        }
    }
}
