//! A fleet battle as people play it on a screen: deployment first, then turns until an ending.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::controls::Radars;
use super::journal::Journal;
use crate::{
    Area, BattleError, BattlePosition, BattleView, ByPlayer, Cell, Controls, Damage, Ending, Order,
    Passage, Phase, Player, Tally, TurnLimit, Victory,
};

/// Something that a player does in a [`Battle`]. All but resigning is for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BattleAction {
    /// Gives an order. Ships are placed during deployment, and everything else after it.
    Order(Order),
    /// Takes back the ship that the player placed last.
    TakeBack,
    /// Confirms a whole fleet.
    Ready,
    /// Ends the turn.
    EndTurn,
    /// This player gives up, whoever is to move.
    Resign(Player),
}

/// A position in which a refused placement could give away where the other fleet lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(
    "a starting zone overlaps or touches the other player's zone or ships, so every ship must be placed already"
)]
pub struct ExposedZone;

/// A whole game that starts from some [`BattlePosition`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    start: BattlePosition,
    position: BattlePosition,
    turn_limit: TurnLimit,
    first_placer: Player,
    turns_played: u32,
    phase: Phase,
    journals: ByPlayer<Journal>,
    actions: Vec<BattleAction>,
}

impl Battle {
    /// A game in which each player with ships to place does so, and the position's next player
    /// then moves first.
    pub fn new(start: BattlePosition, turn_limit: TurnLimit) -> Result<Self, ExposedZone> {
        if Player::BOTH.into_iter().any(|player| is_exposed(&start, player)) {
            return Err(ExposedZone);
        }
        Ok(Self::begin(start, turn_limit, Player::One))
    }

    /// The game from its start, with this player the first to place ships. Two programs whose
    /// players place at once each start so.
    pub fn restart_for(&self, first_placer: Player) -> Self {
        Self::begin(self.start.clone(), self.turn_limit, first_placer)
    }

    /// The game as it stood after its first `actions`.
    pub fn rewind(&self, actions: usize) -> Self {
        let mut earlier = self.restart_for(self.first_placer);
        for &action in self.actions.iter().take(actions) {
            earlier.apply(action).expect("the action was accepted before");
        }
        earlier
    }

    fn begin(start: BattlePosition, turn_limit: TurnLimit, first_placer: Player) -> Self {
        let mut battle = Self {
            phase: Phase::Playing(start.next_player()),
            position: start.clone(),
            start,
            turn_limit,
            first_placer,
            turns_played: 0,
            journals: ByPlayer::default(),
            actions: Vec::new(),
        };
        battle.call_next_placer();
        battle
    }

    /// The position that the game started from.
    pub fn start(&self) -> &BattlePosition {
        &self.start
    }

    /// The position now, hiding nothing.
    pub fn position(&self) -> &BattlePosition {
        &self.position
    }

    /// The player whose turn to place ships comes first.
    pub(super) fn first_placer(&self) -> Player {
        self.first_placer
    }

    /// The turn limit.
    pub fn turn_limit(&self) -> TurnLimit {
        self.turn_limit
    }

    /// The turns left, if there is a limit.
    pub fn turns_left(&self) -> Option<u32> {
        self.turn_limit.count_left(self.turns_played)
    }

    /// The turns that have ended, of both players together.
    pub fn turns_played(&self) -> u32 {
        self.turns_played
    }

    /// How many turns the first mover has ended, which is a battle's length in turns each.
    pub fn turns_each(&self) -> u32 {
        self.turns_played().div_ceil(2)
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Every action accepted so far. With the start and the limit, they recreate the game.
    pub fn actions(&self) -> &[BattleAction] {
        &self.actions
    }

    /// A player's shooting so far, which counts hits that they could not see.
    pub fn tally(&self, player: Player) -> Tally {
        self.journals[player].tally
    }

    /// What one player may know.
    pub fn view(&self, player: Player) -> BattleView {
        let journal = &self.journals[player];
        let mut sea = self.radars().look(&self.position, player);
        if let Phase::Placing(_) = self.phase {
            sea.clock = self.start.read_clock(player);
        }
        BattleView {
            sea,
            fired: [journal.fired_earlier.as_slice(), &journal.fired].concat(),
            damage: journal.damage.clone(),
            glimpses: journal.glimpses.clone(),
            enemy_start: self.find_start(player.opponent()),
            enemy_turns: (self.turns_played + u32::from(player != self.start.next_player())) / 2,
        }
    }

    /// Whether a player has no cannon left, while the other has, and no goal can save them.
    pub fn is_outgunned(&self, player: Player) -> bool {
        !self.position.is_armed(player)
            && self.position.is_armed(player.opponent())
            && !self.position.can_win_peacefully(player)
    }

    /// How the game was won, unless by a resignation.
    pub fn victory(&self) -> Option<Victory> {
        let Phase::Over(Ending::Victory(_)) = self.phase else { return None };
        self.position.find_victory(self.position.next_player().opponent())
    }

    /// The controls of the player to move, for a computer player.
    pub fn controls(&self) -> Controls {
        Controls::with_radars(
            self.position.clone(),
            self.radars(),
            self.view(self.position.next_player()),
        )
    }

    /// Carries out an action for the player to move. A refusal never depends on anything unseen.
    pub fn apply(&mut self, action: BattleAction) -> Result<Passage, BattleError> {
        let mut passage = Passage::Clear;
        match (self.phase, action) {
            (Phase::Placing(_), BattleAction::Order(order @ Order::Place { .. })) => {
                self.position.execute(order)?
            }
            (Phase::Placing(player), BattleAction::TakeBack) => self.take_back(player)?,
            (Phase::Placing(player), BattleAction::Ready)
                if self.position.unplaced(player).next().is_none() =>
            {
                self.call_next_placer()
            }
            (Phase::Playing(player), BattleAction::Order(order)) => {
                passage = self.give(player, order)?
            }
            (Phase::Playing(player), BattleAction::EndTurn) => self.end_turn(player)?,
            (Phase::Playing(_), BattleAction::Resign(loser)) => {
                self.phase = Phase::Over(Ending::Resignation(loser))
            }
            _ => return Err(BattleError::WrongPhase),
        }
        self.actions.push(action);
        Ok(passage)
    }

    fn radars(&self) -> Radars {
        if matches!(self.phase, Phase::Placing(_)) { Radars::Off } else { Radars::On }
    }

    fn call_next_placer(&mut self) {
        let placer = [self.first_placer, self.first_placer.opponent()]
            .into_iter()
            .find(|&player| self.position.unplaced(player).next().is_some());
        let first_mover = self.start.next_player();
        self.phase = placer.map_or(Phase::Playing(first_mover), Phase::Placing);
        self.position.set_next_player(placer.unwrap_or(first_mover));
    }

    fn take_back(&mut self, player: Player) -> Result<(), BattleError> {
        if self.position.unplaced(player).count() == self.start.unplaced(player).count() {
            return Err(BattleError::NothingPlaced);
        }
        self.position.remove_newest_ship();
        Ok(())
    }

    fn give(&mut self, player: Player, order: Order) -> Result<Passage, BattleError> {
        let target = order.find_shot_cell();
        let damage = target.and_then(|cell| self.position.assess_shot(player.opponent(), cell));
        let watcher = player.opponent();
        let glimpse = self.position.glimpse_shot(order);
        let contacts =
            matches!(order, Order::Move { .. }).then(|| self.position.list_contacts(watcher));
        let passage = self.position.attempt(order)?;
        self.journals[watcher].glimpses.extend(glimpse);
        if let Some(before) = contacts {
            self.journals[watcher].note_move(before, self.position.list_contacts(watcher));
        }
        if let Some(cell) = target {
            self.note_shot(player, cell, damage);
        }
        Ok(passage)
    }

    fn note_shot(&mut self, shooter: Player, cell: Cell, damage: Option<Damage>) {
        let journal = &mut self.journals[shooter];
        journal.fired.push(cell);
        journal.tally.shots += 1;
        journal.tally.hits += usize::from(damage.is_some());
        self.journals[shooter.opponent()].damage.extend(damage);
    }

    fn end_turn(&mut self, player: Player) -> Result<(), BattleError> {
        let winner = self.position.end_turn().map_err(|_| BattleError::Unfeasible)?;
        self.turns_played += 1;
        self.journals[player].damage.clear();
        self.journals[player].glimpses.clear();
        let next = &mut self.journals[player.opponent()];
        next.fired_earlier = std::mem::take(&mut next.fired);
        self.phase = match winner {
            Some(winner) => Phase::Over(Ending::Victory(winner)),
            None if self.is_disarmed() => Phase::Over(Ending::Disarmed),
            None => self.turn_limit.pass_turn(self.turns_played, player.opponent()),
        };
        Ok(())
    }

    fn is_disarmed(&self) -> bool {
        !self.position.goals().can_end_peacefully()
            && !Player::BOTH.into_iter().any(|player| self.position.is_armed(player))
    }

    fn find_start(&self, owner: Player) -> Area {
        let zone = self.start.zone_on_board(owner);
        let is_in_zone =
            self.start.list_fleet(owner).all(|(_, ship)| zone.encloses(ship.placement().area()));
        if is_in_zone { zone } else { self.start.bounds() }
    }
}

/// Whether a player has ships to place where the enemy's could be in their way.
pub(super) fn is_exposed(position: &BattlePosition, player: Player) -> bool {
    let [own_zone, enemy_zone] =
        [player, player.opponent()].map(|owner| position.zone_on_board(owner));
    let mut enemy_waters = position
        .ships(player.opponent())
        .into_iter()
        .map(|ship| ship.placement().area())
        .chain([enemy_zone]);
    position.unplaced(player).next().is_some()
        && enemy_waters.any(|area| position.sea.is_too_close(own_zone, area))
}
