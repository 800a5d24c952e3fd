//! How many moves and shots a ship has in a turn.

use super::position::TurnLog;
use super::warship::{class_of, has_engine};
use crate::{BattlePosition, ExtraRule, Mode, SeaView, Ship, Warship};

impl BattlePosition {
    /// What a ship's engine allows in a whole turn.
    #[inline]
    pub fn count_moves(&self, ship: Ship) -> u8 {
        let needs_no_engine = self.mode() == Mode::Basic && !self.sea.is_under_water(ship);
        if has_engine(ship) || needs_no_engine {
            class_of(ship).moves()
        } else {
            self.count_makeshifts(ship)
        }
    }

    /// What a ship's cannon allows in a whole turn, planes included.
    #[inline]
    pub fn count_shots(&self, ship: Ship) -> u8 {
        if ship.is_intact(Warship::CANNON) {
            class_of(ship).shots()
        } else {
            self.count_makeshifts(ship)
        }
    }

    #[inline]
    pub(super) fn count_moves_left(&self, index: usize, log: TurnLog) -> u8 {
        self.count_moves(self.ship(index))
            .saturating_sub(log.moves)
            .min(self.count_actions_left(index, log))
    }

    #[inline]
    pub(super) fn count_shots_this_turn(&self, index: usize) -> u8 {
        self.count_shots(self.ship(index)).max(self.log(index).shots_kept)
    }

    #[inline(always)]
    pub(super) fn can_fire(&self, index: usize) -> bool {
        self.count_shots_this_turn(index) > 0
    }

    #[inline]
    pub(super) fn count_shots_left(&self, index: usize, log: TurnLog) -> u8 {
        let shots = self.count_shots_this_turn(index);
        shots.saturating_sub(log.shots).min(self.count_actions_left(index, log))
    }

    /// Whether shots take moves. Only in extended mode is it known which ship fires.
    #[inline]
    pub(super) fn has_costly_shots(&self) -> bool {
        self.has_rule(ExtraRule::CostlyShots) && self.mode() == Mode::Extended
    }

    #[inline]
    pub(super) fn count_actions_left(&self, index: usize, log: TurnLog) -> u8 {
        if self.has_costly_shots() {
            self.entries[index].id.class.moves() - log.moves - log.shots
        } else {
            u8::MAX
        }
    }

    #[inline]
    fn count_makeshifts(&self, ship: Ship) -> u8 {
        (self.has_rule(ExtraRule::DamageControl) && !ship.is_sunk()).into()
    }
}

impl SeaView {
    /// Whether a ship without its engine can't move at all.
    pub(super) fn needs_engines(&self) -> bool {
        self.mode() != Mode::Basic && !self.has_rule(ExtraRule::DamageControl)
    }

    /// What a ship's engine allows in a whole turn.
    pub fn count_moves(&self, ship: Ship) -> u8 {
        self.known.count_moves(ship)
    }

    /// What a ship's cannon allows in a whole turn, planes included.
    pub fn count_shots(&self, ship: Ship) -> u8 {
        self.known.count_shots(ship)
    }

    /// Whether each shot or plane takes one of a ship's moves.
    pub fn has_costly_shots(&self) -> bool {
        self.known.has_costly_shots()
    }

    /// The shots that a ship has in a turn in which it makes so many moves.
    pub fn count_shots_after(&self, ship: Ship, moves: u8) -> u8 {
        let actions = if self.has_costly_shots() {
            class_of(ship).moves().saturating_sub(moves)
        } else {
            u8::MAX
        };
        self.count_shots(ship).min(actions)
    }
}
