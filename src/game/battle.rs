use battleship_ai::Admiral;
use battleship_engine::{
    Battle, BattleAction, BattleError, Bridge, Engagement, EngagementView, Order, Passage, Phase,
    Placement, Player, TurnLimit,
};
use battleship_script::PlayerCommand;

use super::seed::Purpose;
use super::{Opponent, Scenario, Seed};
use crate::wording::{self, Refusal};

/// A fleet battle between a person and an [`Opponent`]. Until it is over, it shows only what the
/// person at the keyboard may know.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleGame {
    pub(super) scenario: String,
    pub(super) engagement: Engagement,
    pub(super) opponent: Opponent,
    pub(super) seed: Seed,
    /// The computer's memory.
    pub(super) note: String,
    /// In a replay nothing is hidden.
    pub(super) is_revealed: bool,
}

/// What the computer has decided.
#[derive(Debug)]
pub struct Turn {
    orders: Vec<Order>,
    note: String,
}

impl BattleGame {
    pub fn new(
        scenario: &Scenario,
        turn_limit: TurnLimit,
        opponent: Opponent,
        seed: Seed,
    ) -> Result<Self, Refusal> {
        let engagement =
            Engagement::new(scenario.battle.clone(), turn_limit).map_err(Refusal::invalid)?;
        let mut game = Self {
            scenario: scenario.name.clone(),
            engagement,
            opponent,
            seed,
            note: String::new(),
            is_revealed: false,
        };
        game.let_computer_deploy().map(|()| game)
    }

    pub fn rematch(&self, seed: Seed) -> Result<Self, Refusal> {
        let scenario = Scenario {
            name: self.scenario.clone(),
            description: String::new(),
            battle: self.start().clone(),
        };
        Self::new(&scenario, self.turn_limit(), self.opponent, seed)
    }

    pub fn scenario(&self) -> &str {
        &self.scenario
    }

    pub(super) fn start(&self) -> &Battle {
        self.engagement.start()
    }

    pub fn phase(&self) -> Phase {
        self.engagement.phase()
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn turn_limit(&self) -> TurnLimit {
        self.engagement.turn_limit()
    }

    pub fn turns_left(&self) -> Option<u32> {
        self.engagement.turns_left()
    }

    /// The number of the turn in progress, counting each player's from 1.
    pub fn turn(&self) -> u32 {
        self.engagement.turns_played() / 2 + 1
    }

    /// The person at the keyboard.
    pub fn viewer(&self) -> Player {
        self.opponent.find_seated(self.phase())
    }

    pub fn view(&self) -> EngagementView {
        self.engagement.view(self.viewer())
    }

    /// Everything, in a replay or once the game is over.
    pub fn reveal(&self) -> Option<&Engagement> {
        (self.is_revealed || self.phase().ending().is_some()).then_some(&self.engagement)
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
        Self {
            scenario: self.scenario.clone(),
            engagement: self.engagement.rewind(actions),
            note: String::new(),
            is_revealed: true,
            ..*self
        }
    }

    /// The position as a script.
    pub fn export(&self) -> String {
        let mut battle = self.engagement.battle().clone();
        if matches!(self.phase(), Phase::Placing(_)) {
            battle.set_next_player(self.start().next_player());
        }
        battleship_script::spell_position(&battle)
    }

    pub fn is_untouched(&self) -> bool {
        self.engagement.actions().is_empty()
    }

    pub fn next_length(&self) -> Option<u8> {
        Some(self.view().sea.unplaced().next()?.class.length())
    }

    pub fn has_room(&self) -> bool {
        self.engagement.battle().has_room(self.viewer())
    }

    pub fn apply(&mut self, action: BattleAction) -> Result<Passage, Refusal> {
        self.engagement.apply(action).map_err(|error| match error {
            BattleError::WrongForm => {
                Refusal::invalid(wording::battle::list_forms(self.start().mode()))
            }
            _ => error.into(),
        })
    }

    /// The order that would place the next ship here.
    pub fn phrase_placement(&self, Placement { head, heading, .. }: Placement) -> Option<Order> {
        Some(Order::Place { ship: self.view().sea.unplaced().next()?, head, heading })
    }

    pub fn place(&mut self, placement: Placement) -> Result<(), Refusal> {
        self.give_all(self.phrase_placement(placement))
    }

    pub fn place_typed(&mut self, line: &str) -> Result<(), Refusal> {
        self.give_all(Self::parse_orders(line)?)
    }

    /// Reads player commands of the language. `PRINT` asks for what the screen shows anyway.
    pub fn parse_orders(line: &str) -> Result<Vec<Order>, Refusal> {
        let commands = battleship_script::parse_player_commands(line)
            .map_err(|fault| Refusal::invalid(fault.explain()))?;
        let keep_order =
            |command| if let PlayerCommand::Order(order) = command { Some(order) } else { None };
        Ok(commands.into_iter().filter_map(keep_order).collect())
    }

    pub fn deal_rest(&mut self) -> Result<(), Refusal> {
        if !self.has_room() {
            return Err(Refusal::new(wording::NO_ROOM));
        }
        let mut random = self.seed.open_stream(Purpose::Deal, self.engagement.actions().len());
        self.give_all(self.engagement.battle().deal(self.viewer(), &mut random))
    }

    pub fn confirm_fleet(&mut self) -> Result<(), Refusal> {
        self.apply(BattleAction::Ready)?;
        self.let_computer_deploy()
    }

    /// When the computer is to move: its thinking, which can reach nothing but its own view.
    pub fn plan_reply(&self) -> Option<impl FnOnce() -> Turn + Send + use<>> {
        let (mut admiral, mut bridge) = self.summon_computer()?;
        let mut random =
            self.seed.open_stream(Purpose::ComputerTurn, self.engagement.turns_played() as usize);
        Some(move || {
            admiral.play_turn(&mut bridge, &mut random);
            Turn { orders: bridge.orders().to_vec(), note: admiral.write_note() }
        })
    }

    pub fn play_reply(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.note = turn.note;
        let outcome = self.give_all(turn.orders);
        self.apply(BattleAction::EndTurn).and(outcome)
    }

    fn let_computer_deploy(&mut self) -> Result<(), Refusal> {
        let (Phase::Placing(_), Some((admiral, mut bridge))) =
            (self.phase(), self.summon_computer())
        else {
            return Ok(());
        };
        admiral.deploy(&mut bridge, &mut self.seed.open_stream(Purpose::ComputerFleet, 0));
        self.give_all(bridge.orders().to_vec())?;
        self.apply(BattleAction::Ready).map(drop)
    }

    fn summon_computer(&self) -> Option<(Admiral, Bridge)> {
        let level = self.opponent.find_level_to_move(self.phase())?;
        Some((Admiral::new(level, &self.note), Bridge::new(self.engagement.battle().clone())))
    }

    fn give_all(&mut self, orders: impl IntoIterator<Item = Order>) -> Result<(), Refusal> {
        orders.into_iter().try_for_each(|order| self.apply(BattleAction::Order(order)).map(drop))
    }
}
