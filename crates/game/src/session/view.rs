//! A session as the person at the keyboard may know it. A fleet that is hidden from them is not in
//! here, so nothing that draws from it can give one away.

use std::sync::Arc;

use battleship_ai::Level;
use battleship_engine::{
    Area, Battle, BattleView, Cell, DuelView, Ending, Logbook, Phase, Placement, Player, Tracker,
    TurnLimit, TurnOrder,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::purpose::{Purpose, Sequel};
use super::score::Score;
use super::seat::Seats;
use super::verdict::MatchView;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SessionView {
    pub seats: Seats,
    /// With this game, once it is over.
    pub score: Score,
    pub viewer: Player,
    pub phase: Phase,
    /// Whether nothing has been done that would be lost.
    pub is_untouched: bool,
    /// Until the viewer has confirmed their fleet.
    pub placing: Option<Placing>,
    pub game: GameView,
    pub purpose: Purpose,
    pub online: Option<MatchView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// The ships that the viewer has placed and may still move, in that order.
    pub placed: Vec<Placement>,
    /// The length of the ship in hand.
    pub next_length: Option<u8>,
    /// Whether the ships placed so far leave room for the rest.
    pub has_room: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameView {
    Duel(Arc<DuelView>),
    Battle(Arc<ScenarioView>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScenarioView {
    pub scenario: String,
    pub known: BattleView,
    /// These two are empty in a replay.
    pub logbook: Logbook,
    pub tracker: Tracker,
    /// The number of the turn in progress, counting each player's from 1.
    pub turn: u32,
    /// Whether the viewer has given an order in this turn.
    pub is_mid_turn: bool,
    pub turn_limit: TurnLimit,
    pub turns_left: Option<u32>,
    /// Everything, once the game is surely over and in a replay.
    pub revealed: Option<Battle>,
}

impl SessionView {
    /// Whether the other seat is to move, or to answer a shot.
    pub fn is_waiting(&self) -> bool {
        let is_awaiting_answer = self.duel().is_some_and(|duel| duel.is_awaiting_answer);
        self.phase.actor().is_some_and(|actor| actor != self.viewer || is_awaiting_answer)
    }

    /// Whether the viewer is still placing ships, or has the first turn of a fleet battle ahead.
    pub fn is_opening(&self) -> bool {
        let is_first_turn = |battle: &ScenarioView| battle.turn == 1 && !battle.is_mid_turn;
        self.placing.is_some()
            || (self.battle().is_some_and(is_first_turn) && self.phase.ending().is_none())
    }

    /// Only against the computer, and never in the attempt at a daily challenge that counts.
    pub fn offers_odds(&self) -> bool {
        self.seats.is_computer(self.viewer.opponent()) && !self.purpose.is_only_attempt()
    }

    /// The next level up, once the viewer has won an ordinary duel against the computer.
    pub fn find_next_level(&self) -> Option<Level> {
        let is_won = self.phase.ending().and_then(Ending::winner) == Some(self.viewer);
        let level = self.seats.computer_level().filter(|_| is_won && self.duel().is_some())?;
        Level::VARIANTS.iter().copied().find(|&next| next > level)
    }

    /// What the viewer is led on to, once the game is over.
    pub fn find_sequel(&self) -> Sequel {
        self.purpose.find_sequel(self.phase.ending().and_then(Ending::winner) == Some(self.viewer))
    }

    pub fn duel(&self) -> Option<&DuelView> {
        if let GameView::Duel(duel) = &self.game { Some(duel) } else { None }
    }

    pub fn is_hunt(&self) -> bool {
        self.duel().is_some_and(|duel| duel.turn_order == TurnOrder::Hunt)
    }

    pub fn battle(&self) -> Option<&ScenarioView> {
        if let GameView::Battle(battle) = &self.game { Some(battle) } else { None }
    }

    pub fn bounds(&self) -> Area {
        match &self.game {
            GameView::Duel(duel) => duel.rules.size().area(),
            GameView::Battle(battle) => battle.known.sea.bounds(),
        }
    }

    /// The first cell of the water where the viewer places ships.
    pub fn home_cell(&self) -> Cell {
        let zone = self.battle().map(|battle| battle.known.sea.zone(self.viewer));
        self.bounds().clamp(zone.unwrap_or(self.bounds()).first)
    }
}
