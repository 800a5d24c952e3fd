use battleship_engine::Player;

use super::battle::{OnlineBattle, Pace};
use super::duel::OnlineDuel;
use crate::session::any_duel::AnyDuel;
use crate::session::game::Game;

/// What is played, and what this side has done in it that its messages don't tell.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineGame {
    Duel(OnlineDuel),
    Battle(Box<OnlineBattle>),
}

impl OnlineGame {
    /// A game under the rules of another. With no first shooter, a toss decides in a duel.
    pub fn new(model: &Game, first_shooter: Option<Player>) -> Self {
        let rules = match model {
            Game::Duel(game) => game.duel.rules(),
            Game::OneSided(game) => game.side.view().rules,
            Game::Battle(game) => return OnlineBattle::new(game.rewind(0), Pace::Live).into(),
        };
        Self::Duel(OnlineDuel { rules, first_shooter, own_actions: Vec::new() })
    }

    /// The game after a finished one, in which the other player starts.
    pub(super) fn change_sides(&self, finished: &Game) -> Self {
        match (self, finished) {
            (Self::Battle(battle), _) => {
                OnlineBattle::new(battle.start.change_sides(), battle.pace).into()
            }
            (_, Game::Duel(game)) => {
                Self::new(finished, Some(game.duel.first_shooter().opponent()))
            }
            _ => Self::new(finished, None),
        }
    }

    /// Takes note of what a person's action has added to the game, or taken from its end.
    pub(super) fn note_change(&mut self, before: &Game, after: &Game) {
        match (self, before, after) {
            (Self::Duel(duel), _, Game::OneSided(after)) => {
                duel.own_actions = after.actions().to_vec()
            }
            (Self::Battle(battle), Game::Battle(before), Game::Battle(after)) => {
                let kept = battle.own_actions.len();
                let earlier = before.battle.actions().len();
                let now = after.battle.actions();
                battle.own_actions.truncate(kept.saturating_sub(earlier.saturating_sub(now.len())));
                battle.own_actions.extend(now.iter().skip(earlier));
            }
            _ => {}
        }
    }
}

impl From<OnlineBattle> for OnlineGame {
    fn from(battle: OnlineBattle) -> Self {
        Self::Battle(battle.into())
    }
}
