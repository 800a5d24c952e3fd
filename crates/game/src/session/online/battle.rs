//! An online fleet battle. Each radar must see the other fleet, so both sides run the whole game:
//! they commit to their deployments, disclose them, and exchange their orders.

use std::mem;

use battleship_engine::{Battle, BattleAction, ByPlayer, Order, Phase, Player};

use super::message::{Move, read_orders, spell_orders};
use super::moves::Moves;
use crate::session::battle::ScenarioGame;
use crate::session::game::Game;
use crate::session::verdict::{Foul, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineBattle {
    /// Before any action.
    pub start: ScenarioGame,
    pub pace: Pace,
    /// This side's deployment, and the orders that it has not sent.
    pub own_actions: Vec<BattleAction>,
}

/// When orders are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As soon as they can't be undone, so that nobody can scout and then go back to a save.
    Live,
    /// Only in a stored match that began so.
    WholeTurns,
}

struct BattleReplay<'replay, 'messages> {
    moves: &'replay mut Moves<'messages>,
    game: ScenarioGame,
    pace: Pace,
    deployment: Vec<BattleAction>,
    turn: Vec<BattleAction>,
}

impl OnlineBattle {
    pub fn new(start: ScenarioGame, pace: Pace) -> Self {
        Self { start, pace, own_actions: Vec::new() }
    }

    pub(super) fn replay(&mut self, moves: &mut Moves) -> (Game, Result<Verdict, Foul>) {
        let mut game = self.start.clone();
        game.battle = game.battle.restart_for(moves.seat);
        let mut actions = self.own_actions.iter().copied();
        let mut deployment = Vec::new();
        while game.battle.phase() == Phase::Placing(moves.seat)
            && let Some(action) = actions.next()
        {
            deployment.extend(game.battle.apply(action).map(|_| action));
        }
        let mut replay =
            BattleReplay { moves, game, pace: self.pace, deployment, turn: actions.collect() };
        let verdict = replay.run();
        self.own_actions = [replay.deployment, replay.turn].concat();
        (replay.game.into(), verdict)
    }
}

impl BattleReplay<'_, '_> {
    fn run(&mut self) -> Result<Verdict, Foul> {
        let Some(fleets) = self.exchange_fleets()? else {
            return self.moves.wait(Verdict::Placing);
        };
        let mut battle = self.game.battle.restart_for(Player::One);
        for owner in Player::BOTH {
            deploy(&mut battle, owner, &fleets[owner]).ok_or(Foul::IllegalFleet)?;
        }
        self.game.battle = battle;
        while let Phase::Playing(mover) = self.game.battle.phase() {
            match self.moves.take_next(mover) {
                Some((player, next)) => self.play(player, next)?,
                None if self.turn.last() == Some(&BattleAction::EndTurn) => self.send_turn()?,
                None => return self.resume_turn(),
            }
        }
        self.turn.clear();
        match self.moves.close(Move::End) {
            Some(Move::End) => Ok(Verdict::Confirmed),
            Some(_) => Err(Foul::OutOfTurn),
            None => Ok(Verdict::await_last_word(self.game.battle.phase(), self.moves.seat)),
        }
    }

    /// `None` until both are known. A side with no ships to place commits to none.
    fn exchange_fleets(&mut self) -> Result<Option<ByPlayer<String>>, Foul> {
        let own = self.spell_confirmed_fleet().map(|fleet| self.moves.commit(fleet));
        let (Some(promise), Some(own)) = (self.moves.take_commitment()?, own) else {
            return Ok(None);
        };
        self.moves.make(Move::Deploy(own.clone()));
        let other = match self.moves.take_other() {
            Some(Move::Deploy(other)) => other,
            Some(_) => return Err(Foul::OutOfTurn),
            None => return Ok(None),
        };
        self.moves.check_promise(promise, other)?;
        let choose = |owner| if owner == self.moves.seat { &own } else { other };
        Ok(Some(ByPlayer::from_fn(|owner| choose(owner).fleet.clone())))
    }

    fn spell_confirmed_fleet(&self) -> Option<String> {
        let battle = &self.game.battle;
        let seat = self.moves.seat;
        let given = battle.start().ships(seat);
        let ships = battle.position().ships(seat).into_iter().filter(|ship| !given.contains(ship));
        let orders = ships.map(|ship| Order::Place {
            ship: ship.id,
            head: ship.placement().head,
            heading: ship.placement().heading,
        });
        (battle.phase() != Phase::Placing(seat)).then(|| spell_orders(orders))
    }

    fn play(&mut self, player: Player, next: &Move) -> Result<(), Foul> {
        let is_mover = self.game.battle.phase() == Phase::Playing(player);
        match (next, is_mover) {
            (Move::Resign, _) => self.apply([BattleAction::Resign(player)]),
            (Move::Orders(orders), true) => {
                self.apply(orders.iter().copied().map(BattleAction::Order))
            }
            (Move::Turn(orders), true) => self.apply(
                orders.iter().copied().map(BattleAction::Order).chain([BattleAction::EndTurn]),
            ),
            _ => Err(Foul::OutOfTurn),
        }
    }

    fn send_turn(&mut self) -> Result<(), Foul> {
        let turn = Move::Turn(self.take_unsent_orders());
        self.play(self.moves.seat, &turn)?;
        self.moves.make(turn);
        Ok(())
    }

    fn resume_turn(&mut self) -> Result<Verdict, Foul> {
        for action in mem::take(&mut self.turn) {
            self.turn.extend(self.game.battle.apply(action).map(|_| action));
            let is_final = || self.game.battle.clone().undo_move().is_err();
            if self.pace == Pace::Live && !self.turn.is_empty() && is_final() {
                let orders = Move::Orders(self.take_unsent_orders());
                self.moves.make(orders);
            }
        }
        self.moves.wait(Verdict::Playing)
    }

    fn take_unsent_orders(&mut self) -> Vec<Order> {
        let keep_order =
            |action| if let BattleAction::Order(order) = action { Some(order) } else { None };
        self.turn.drain(..).filter_map(keep_order).collect()
    }

    fn apply(&mut self, actions: impl IntoIterator<Item = BattleAction>) -> Result<(), Foul> {
        let apply = |action| self.game.battle.apply(action).map(drop);
        actions.into_iter().try_for_each(apply).map_err(|_| Foul::IllegalMove)
    }
}

/// `None` unless the fleet is legal and whole.
fn deploy(battle: &mut Battle, owner: Player, fleet: &str) -> Option<()> {
    if battle.phase() != Phase::Placing(owner) {
        return fleet.is_empty().then_some(());
    }
    let orders = read_orders(fleet).ok()?.into_iter().map(BattleAction::Order);
    orders.chain([BattleAction::Ready]).try_for_each(|action| battle.apply(action).map(drop)).ok()
}
