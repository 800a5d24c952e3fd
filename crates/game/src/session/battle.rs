use battleship_ai::{Admiral, Level};
use battleship_engine::{
    Battle, BattleAction, BattleError, ByPlayer, Logbook, Logkeeper, Order, Outcome, Passage,
    Phase, Placement, Player, Tracker,
};

use super::action::BattleMove;
use super::error::SessionError;
use super::event::{GameEvent, OrderReport};
use super::lesson::Lesson;
use super::placing::{FleetPlacing, PlacedShip};
use super::plan::{BattlePlan, Computer, Plan, Stage};
use super::seed::{Seed, Stream};
use super::view::ScenarioView;

/// A fleet battle that started from a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct ScenarioGame {
    pub scenario: String,
    pub battle: Battle,
    /// What a computer remembers from turn to turn.
    pub notes: ByPlayer<String>,
}

impl ScenarioGame {
    pub fn new(scenario: String, battle: Battle) -> Self {
        Self { scenario, battle, notes: ByPlayer::default() }
    }

    /// Whether the turn in progress, or the one that was resigned, has had an order.
    pub fn is_mid_turn(&self) -> bool {
        let mut actions = self.battle.actions().iter();
        let last = actions.rfind(|action| !matches!(action, BattleAction::Resign(_)));
        matches!(last, Some(BattleAction::Order(_)))
    }

    /// A new battle in which the other player moves first.
    pub(super) fn change_sides(&self) -> Self {
        let mut start = self.battle.start().clone();
        start.set_next_player(start.next_player().opponent());
        let battle = Battle::new(start, self.battle.turn_limit());
        Self::new(self.scenario.clone(), battle.expect("the same zones were accepted before"))
    }

    /// With an empty logbook and tracker.
    pub(super) fn view(&self, viewer: Player) -> ScenarioView {
        ScenarioView {
            scenario: self.scenario.clone(),
            known: self.battle.view(viewer),
            logbook: Logbook::default(),
            tracker: Tracker::default(),
            turn: self.battle.turns_played() / 2 + 1,
            is_mid_turn: self.is_mid_turn() && self.battle.position().next_player() == viewer,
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

    pub(super) fn perform(
        &mut self,
        player: Player,
        step: &BattleMove,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        match step {
            BattleMove::Give(orders) => self.give_all(player, orders, events),
            BattleMove::Undo => self.undo_move(events),
            BattleMove::EndTurn => self.apply(BattleAction::EndTurn).map(drop),
        }
    }

    pub(super) fn plan_move(
        &self,
        player: Player,
        level: Level,
        seed: Seed,
        logkeeper: &mut Logkeeper,
    ) -> Plan {
        let lesson = Lesson::identify_former(&self.scenario, self.battle.start());
        if self.is_hopeless(player, lesson) {
            return Plan::Resign(player);
        }
        let stage = match self.battle.phase() {
            Phase::Placing(_) => Stage::Placing,
            _ => Stage::Playing(self.battle.turns_played() as usize),
        };
        let controls = self.battle.controls();
        let tracker = Admiral::uses_tracker(level, controls.view())
            .then(|| logkeeper.track(&self.battle, player));
        Plan::Battle(Box::new(BattlePlan {
            computer: Computer { level, seed, stage },
            note: self.notes[player].clone(),
            controls,
            tracker,
            lesson,
        }))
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

    pub(super) fn apply(&mut self, action: BattleAction) -> Result<Passage, SessionError> {
        self.battle.apply(action).map_err(|error| self.refuse(error))
    }

    /// So that nobody has to sweep the sea for scraps. Target practice goes on to the last part.
    fn is_hopeless(&self, player: Player, lesson: Option<Lesson>) -> bool {
        self.battle.phase() == Phase::Playing(player)
            && self.battle.is_outgunned(player)
            && lesson.is_none_or(|lesson| lesson == Lesson::Battle)
    }

    fn undo_move(&mut self, events: &mut Vec<GameEvent>) -> Result<(), SessionError> {
        self.battle.undo_move().map_err(|error| self.refuse(error))?;
        events.push(GameEvent::MoveUndone);
        Ok(())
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

    fn refuse(&self, error: BattleError) -> SessionError {
        SessionError::Battle(error, self.battle.start().mode())
    }
}

impl FleetPlacing for ScenarioGame {
    fn list_placed(&self, player: Player) -> Vec<PlacedShip> {
        let mut ships = Vec::new();
        for action in self.battle.actions() {
            match *action {
                BattleAction::Order(order) => ships.extend(find_placed_ship(order)),
                BattleAction::TakeBack => drop(ships.pop()),
                _ => ships.clear(),
            }
        }
        if self.battle.phase() == Phase::Placing(player) { ships } else { Vec::new() }
    }

    fn find_next_length(&self, player: Player) -> Option<u8> {
        self.battle.position().unplaced(player).next().map(|ship| ship.class.length())
    }

    fn has_room(&self, player: Player) -> bool {
        self.battle.position().has_room(player)
    }

    fn deal_rest(&self, player: Player, seed: Seed) -> Option<Vec<PlacedShip>> {
        let mut random = seed.open_stream(Stream::Deal, self.battle.actions().len());
        let orders =
            self.has_room(player).then(|| self.battle.position().deal(player, &mut random))?;
        Some(orders.into_iter().filter_map(find_placed_ship).collect())
    }

    fn place(&mut self, PlacedShip { id, placement }: PlacedShip) -> Result<(), SessionError> {
        let position = self.battle.position();
        let ship = id.or(position.unplaced(position.next_player()).next());
        let ship = ship.ok_or(self.refuse(BattleError::AlreadyPlaced))?;
        let order = Order::Place { ship, head: placement.head, heading: placement.heading };
        self.apply(BattleAction::Order(order)).map(drop)
    }

    fn take_back(&mut self) -> Result<(), SessionError> {
        self.apply(BattleAction::TakeBack).map(drop)
    }

    fn confirm(&mut self) -> Result<(), SessionError> {
        self.apply(BattleAction::Ready).map(drop)
    }
}

fn find_placed_ship(order: Order) -> Option<PlacedShip> {
    let Order::Place { ship, head, heading } = order else { return None };
    Some(PlacedShip {
        id: Some(ship),
        placement: Placement::new(head, heading, ship.class.length()),
    })
}
