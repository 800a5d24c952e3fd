use std::iter;

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    BattleAction, BattleError, ByPlayer, Engagement, Logbook, Order, Outcome, Passage, Phase,
    Placement, Player, ShipId,
};
use itertools::Itertools;

use super::action::Action;
use super::error::SessionError;
use super::event::{GameEvent, OrderReport};
use super::seed::{Seed, Stream};
use super::thinking::{Move, Plan};
use super::tutorial::Tutorial;
use super::view::{BattleSea, Placing};

#[derive(Clone, Debug, PartialEq)]
pub struct BattleGame {
    pub scenario: String,
    pub engagement: Engagement,
    tutorial: Option<Tutorial>,
    /// What a computer remembers from turn to turn.
    pub notes: ByPlayer<String>,
}

impl BattleGame {
    pub fn new(scenario: String, engagement: Engagement) -> Self {
        let tutorial = Tutorial::identify(&scenario, engagement.start());
        Self { scenario, engagement, tutorial, notes: ByPlayer::default() }
    }

    /// Whether the turn in progress, or the one that was resigned, has had an order.
    pub fn is_mid_turn(&self) -> bool {
        let is_resignation = |action| matches!(action, BattleAction::Resign(_));
        let last = self.engagement.actions().iter().rfind(|&&action| !is_resignation(action));
        matches!(last, Some(BattleAction::Order(_)))
    }

    /// A new battle in which the other player moves first.
    pub(super) fn change_sides(&self) -> Self {
        let mut start = self.engagement.start().clone();
        start.set_next_player(start.next_player().opponent());
        let engagement = Engagement::new(start, self.engagement.turn_limit());
        Self::new(self.scenario.clone(), engagement.expect("the same zones were accepted before"))
    }

    pub(super) fn view(&self, viewer: Player) -> BattleSea {
        BattleSea {
            scenario: self.scenario.clone(),
            tutorial: self.tutorial,
            known: self.engagement.view(viewer),
            logbook: Logbook::default(),
            turn: self.engagement.turns_played() / 2 + 1,
            is_mid_turn: self.is_mid_turn(),
            turn_limit: self.engagement.turn_limit(),
            turns_left: self.engagement.turns_left(),
            revealed: None,
        }
    }

    /// The end of the deployment, and then each action.
    pub(super) fn list_stops(&self) -> Vec<usize> {
        let actions = self.engagement.actions();
        let is_deployment = |action: &&BattleAction| {
            matches!(
                action,
                BattleAction::Order(Order::Place { .. })
                    | BattleAction::TakeBack
                    | BattleAction::Ready
            )
        };
        (actions.iter().take_while(is_deployment).count()..=actions.len()).collect()
    }

    pub(super) fn rewind(&self, actions: usize) -> Self {
        Self::new(self.scenario.clone(), self.engagement.rewind(actions))
    }

    pub(super) fn describe_placing(&self, player: Player) -> Placing {
        let battle = self.engagement.battle();
        Placing {
            placed: self.list_placed(player).into_iter().map(|(_, place)| place).collect(),
            next_length: battle.unplaced(player).next().map(|ship| ship.class.length()),
            has_room: battle.has_room(player),
        }
    }

    pub(super) fn perform(
        &mut self,
        player: Player,
        action: &Action,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        match action {
            Action::Place(placement) => self.place(player, *placement, events),
            Action::Deal => self.deal(player, seed, events),
            Action::Move { from, to } => self.move_ship(player, *from, *to, events),
            Action::TakeBack => self.take_back(events),
            Action::ConfirmFleet => self.apply(BattleAction::Ready).map(drop),
            Action::Give(orders) => self.give_all(player, orders, events),
            Action::UndoMove => self.undo_move(events),
            Action::EndTurn => self.apply(BattleAction::EndTurn).map(drop),
            Action::Resign => self.resign(),
            _ => Err(self.refuse(BattleError::WrongPhase)),
        }
    }

    pub(super) fn plan_move(&self, player: Player, level: Level, seed: Seed) -> Plan {
        if self.is_hopeless(player) {
            return Box::new(|| Move::Resignation);
        }
        let (note, mut controls, tutorial) =
            (self.notes[player].clone(), self.engagement.controls(), self.tutorial);
        let (phase, turn) = (self.engagement.phase(), self.engagement.turns_played() as usize);
        Box::new(move || {
            let mut computer = Admiral::new(level, &note);
            if phase == Phase::Placing(player) {
                computer
                    .place_fleet(&mut controls, &mut seed.open_stream(Stream::ComputerFleet, 0));
            } else {
                computer
                    .give_orders(&mut controls, &mut seed.open_stream(Stream::ComputerTurn, turn));
            }
            let orders = tutorial
                .into_iter()
                .fold(controls.attempts().to_vec(), |orders, lesson| lesson.restrain(orders));
            Move::Battle { orders, note: computer.write_note() }
        })
    }

    /// A refused order ends the computer's turn early.
    pub(super) fn make_move(&mut self, orders: &[Order], note: String) -> Result<(), SessionError> {
        let closing = match self.engagement.phase() {
            Phase::Playing(player) => {
                self.notes[player] = note;
                BattleAction::EndTurn
            }
            _ => BattleAction::Ready,
        };
        orders.iter().try_for_each(|&order| self.apply(BattleAction::Order(order)).map(drop)).ok();
        self.apply(closing).map(drop)
    }

    pub(super) fn resign(&mut self) -> Result<(), SessionError> {
        self.apply(BattleAction::Resign(self.engagement.battle().next_player())).map(drop)
    }

    /// So that nobody has to sweep the sea for scraps. Target practice goes on to the last part.
    fn is_hopeless(&self, player: Player) -> bool {
        self.engagement.phase() == Phase::Playing(player)
            && self.engagement.is_outgunned(player)
            && self.tutorial.is_none_or(|lesson| lesson == Tutorial::Battle)
    }

    fn undo_move(&mut self, events: &mut Vec<GameEvent>) -> Result<(), SessionError> {
        self.engagement.undo_move().map_err(|error| self.refuse(error))?;
        events.push(GameEvent::MoveUndone);
        Ok(())
    }

    fn place(
        &mut self,
        player: Player,
        placement: Placement,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let order = self.engagement.view(player).sea.phrase_placement(placement);
        self.give_all(player, &[order.ok_or(self.refuse(BattleError::AlreadyPlaced))?], events)
    }

    /// The ships that a player has placed in the deployment that is going on, in that order.
    fn list_placed(&self, player: Player) -> Vec<(ShipId, Placement)> {
        let mut ships = Vec::new();
        for action in self.engagement.actions() {
            match *action {
                BattleAction::Order(Order::Place { ship, head, heading }) => {
                    ships.push((ship, Placement::new(head, heading, ship.class.length())))
                }
                BattleAction::TakeBack => drop(ships.pop()),
                _ => ships.clear(),
            }
        }
        if self.engagement.phase() == Phase::Placing(player) { ships } else { Vec::new() }
    }

    /// Takes back the ship and those placed after it, and places them again, all or nothing.
    fn move_ship(
        &mut self,
        player: Player,
        from: Placement,
        to: Placement,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let later = self.list_placed(player).into_iter().skip_while(|&(_, place)| place != from);
        let place_again = |(ship, place)| {
            let Placement { head, heading, .. } = if place == from { to } else { place };
            BattleAction::Order(Order::Place { ship, head, heading })
        };
        let (again, mut trial) = (later.map(place_again).collect_vec(), self.clone());
        for action in iter::repeat_n(BattleAction::TakeBack, again.len()).chain(again) {
            trial.apply(action)?;
        }
        *self = trial;
        events.push(GameEvent::FleetChanged);
        Ok(())
    }

    fn deal(
        &mut self,
        player: Player,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        if self.engagement.battle().unplaced(player).next().is_none() {
            while self.take_back(events).is_ok() {}
        }
        if !self.engagement.battle().has_room(player) {
            return Err(SessionError::NoRoom);
        }
        let mut random = seed.open_stream(Stream::Deal, self.engagement.actions().len());
        self.give_all(player, &self.engagement.battle().deal(player, &mut random), events)
    }

    fn take_back(&mut self, events: &mut Vec<GameEvent>) -> Result<(), SessionError> {
        self.apply(BattleAction::TakeBack).map(|_| events.push(GameEvent::FleetChanged))
    }

    /// A blocked move ends them, because the rest were meant for another place.
    fn give_all(
        &mut self,
        player: Player,
        orders: &[Order],
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        for &order in orders {
            let before = self.engagement.view(player).sea;
            let passage = self.apply(BattleAction::Order(order))?;
            events.push(match order {
                Order::Place { .. } => GameEvent::FleetChanged,
                _ => {
                    let outcome =
                        Outcome::new(order, passage, &before, &self.engagement.view(player).sea);
                    GameEvent::Ordered(Box::new(OrderReport { outcome, before }))
                }
            });
            if passage == Passage::Blocked {
                break;
            }
        }
        Ok(())
    }

    fn apply(&mut self, action: BattleAction) -> Result<Passage, SessionError> {
        self.engagement.apply(action).map_err(|error| self.refuse(error))
    }

    fn refuse(&self, error: BattleError) -> SessionError {
        SessionError::Battle(error, self.engagement.start().mode())
    }
}
