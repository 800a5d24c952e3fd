use std::iter;

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    Battle, BattleAction, BattleError, ByPlayer, Logbook, Order, Outcome, Passage, Phase,
    Placement, Player, ShipId,
};
use itertools::Itertools;

use super::action::Action;
use super::error::SessionError;
use super::event::{GameEvent, OrderReport};
use super::lesson::Lesson;
use super::seed::{Seed, Stream};
use super::thinking::{ComputerMove, Plan};
use super::view::{Placing, ScenarioView};

#[derive(Clone, Debug, PartialEq)]
pub struct ScenarioGame {
    pub scenario: String,
    pub battle: Battle,
    lesson: Option<Lesson>,
    /// What a computer remembers from turn to turn.
    pub notes: ByPlayer<String>,
}

impl ScenarioGame {
    pub fn new(scenario: String, battle: Battle) -> Self {
        let lesson = Lesson::identify(&scenario, battle.start());
        Self { scenario, battle, lesson, notes: ByPlayer::default() }
    }

    /// Whether the turn in progress, or the one that was resigned, has had an order.
    pub fn is_mid_turn(&self) -> bool {
        let is_resignation = |action| matches!(action, BattleAction::Resign(_));
        let last = self.battle.actions().iter().rfind(|&&action| !is_resignation(action));
        matches!(last, Some(BattleAction::Order(_)))
    }

    /// A new battle in which the other player moves first.
    pub(super) fn change_sides(&self) -> Self {
        let mut start = self.battle.start().clone();
        start.set_next_player(start.next_player().opponent());
        let battle = Battle::new(start, self.battle.turn_limit());
        Self::new(self.scenario.clone(), battle.expect("the same zones were accepted before"))
    }

    pub(super) fn view(&self, viewer: Player) -> ScenarioView {
        ScenarioView {
            scenario: self.scenario.clone(),
            lesson: self.lesson,
            known: self.battle.view(viewer),
            logbook: Logbook::default(),
            turn: self.battle.turns_played() / 2 + 1,
            is_mid_turn: self.is_mid_turn(),
            turn_limit: self.battle.turn_limit(),
            turns_left: self.battle.turns_left(),
            revealed: None,
        }
    }

    /// The end of the deployment, and then each action.
    pub(super) fn list_stops(&self) -> Vec<usize> {
        let actions = self.battle.actions();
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
        Self::new(self.scenario.clone(), self.battle.rewind(actions))
    }

    pub(super) fn describe_placing(&self, player: Player) -> Placing {
        let battle = self.battle.position();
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
            return Box::new(|| ComputerMove::Resignation);
        }
        let note = self.notes[player].clone();
        let mut controls = self.battle.controls();
        let lesson = self.lesson;
        let phase = self.battle.phase();
        let turn = self.battle.turns_played() as usize;
        Box::new(move || {
            let mut computer = Admiral::new(level, &note);
            if phase == Phase::Placing(player) {
                computer
                    .place_fleet(&mut controls, &mut seed.open_stream(Stream::ComputerFleet, 0));
            } else {
                computer
                    .give_orders(&mut controls, &mut seed.open_stream(Stream::ComputerTurn, turn));
            }
            let orders = lesson
                .into_iter()
                .fold(controls.attempts().to_vec(), |orders, lesson| lesson.restrain(orders));
            ComputerMove::Battle { orders, note: computer.write_note() }
        })
    }

    /// A refused order ends the computer's turn early.
    pub(super) fn make_move(&mut self, orders: &[Order], note: String) -> Result<(), SessionError> {
        let closing = match self.battle.phase() {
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
        self.apply(BattleAction::Resign(self.battle.position().next_player())).map(drop)
    }

    /// So that nobody has to sweep the sea for scraps. Target practice goes on to the last part.
    fn is_hopeless(&self, player: Player) -> bool {
        self.battle.phase() == Phase::Playing(player)
            && self.battle.is_outgunned(player)
            && self.lesson.is_none_or(|lesson| lesson == Lesson::Battle)
    }

    fn undo_move(&mut self, events: &mut Vec<GameEvent>) -> Result<(), SessionError> {
        self.battle.undo_move().map_err(|error| self.refuse(error))?;
        events.push(GameEvent::MoveUndone);
        Ok(())
    }

    fn place(
        &mut self,
        player: Player,
        placement: Placement,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let order = self.battle.view(player).sea.phrase_placement(placement);
        self.give_all(player, &[order.ok_or(self.refuse(BattleError::AlreadyPlaced))?], events)
    }

    /// The ships that a player has placed in the deployment that is going on, in that order.
    fn list_placed(&self, player: Player) -> Vec<(ShipId, Placement)> {
        let mut ships = Vec::new();
        for action in self.battle.actions() {
            match *action {
                BattleAction::Order(Order::Place { ship, head, heading }) => {
                    ships.push((ship, Placement::new(head, heading, ship.class.length())))
                }
                BattleAction::TakeBack => drop(ships.pop()),
                _ => ships.clear(),
            }
        }
        if self.battle.phase() == Phase::Placing(player) { ships } else { Vec::new() }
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
        let again = later.map(place_again).collect_vec();
        let mut trial = self.clone();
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
        if self.battle.position().unplaced(player).next().is_none() {
            while self.take_back(events).is_ok() {}
        }
        if !self.battle.position().has_room(player) {
            return Err(SessionError::NoRoom);
        }
        let mut random = seed.open_stream(Stream::Deal, self.battle.actions().len());
        self.give_all(player, &self.battle.position().deal(player, &mut random), events)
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
            let before = self.battle.view(player).sea;
            let passage = self.apply(BattleAction::Order(order))?;
            events.push(match order {
                Order::Place { .. } => GameEvent::FleetChanged,
                _ => {
                    let outcome =
                        Outcome::new(order, passage, &before, &self.battle.view(player).sea);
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
        self.battle.apply(action).map_err(|error| self.refuse(error))
    }

    fn refuse(&self, error: BattleError) -> SessionError {
        SessionError::Battle(error, self.battle.start().mode())
    }
}
