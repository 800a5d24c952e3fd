//! Rules that are off unless a scenario asks for them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::position::TurnLog;
use super::warship::{CANNON, class_of, has_engine};
use crate::{BattlePosition, Mode, Ship, ShipClass, Steering};

/// A rule that a scenario can turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ExtraRule {
    /// Ships steer as [`Steering::Tight`] says.
    TightTurns,
    /// Outside basic mode, a carrier sends planes and does not shoot.
    ScoutCarriers,
    /// Each shot or plane takes one of the ship's moves.
    CostlyShots,
    /// The enemy sees where each shot comes from.
    MuzzleFlash,
    /// Until it is sunk, a ship without its cannon has one shot a turn, and without its engine one move.
    DamageControl,
}

/// A bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ExtraRules(u8);

impl BattlePosition {
    /// Turns a rule on, for good.
    pub fn enable(&mut self, rule: ExtraRule) {
        self.extra_rules.0 |= 1 << rule as u8;
    }

    /// Turns on the rules of the shipped maps: extended ships, sinking, a carrier range of 8 and every extra rule.
    pub fn enable_tactics(&mut self) {
        self.enable_extended_ships();
        self.enable_sinking();
        self.limit_carrier_range(8);
        ExtraRule::VARIANTS.iter().for_each(|&rule| self.enable(rule));
    }

    /// Whether a rule is on.
    #[inline]
    pub fn has_rule(&self, rule: ExtraRule) -> bool {
        self.extra_rules.0 & 1 << rule as u8 != 0
    }

    /// How ships move.
    #[inline]
    pub fn steering(&self) -> Steering {
        if self.has_rule(ExtraRule::TightTurns) { Steering::Tight } else { Steering::Wide }
    }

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
        if ship.is_intact(CANNON) { class_of(ship).shots() } else { self.count_makeshifts(ship) }
    }

    #[inline]
    pub(super) fn count_moves_left(&self, index: usize, log: TurnLog) -> u8 {
        self.count_moves(self.ship(index))
            .saturating_sub(log.moves)
            .min(self.count_actions_left(index, log))
    }

    /// In auto mode a cannon serves for the whole of the turn that it is lost in.
    #[inline]
    pub(super) fn count_shots_left(&self, index: usize, log: TurnLog) -> u8 {
        let ship = self.ship(index);
        let is_excused = self.mode() == Mode::Auto && log.has_lost_cannon;
        let shots = self.count_shots(if is_excused { Ship::new(ship.placement()) } else { ship });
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

    #[inline]
    pub(super) fn is_scout(&self, class: ShipClass) -> bool {
        class == ShipClass::Carrier
            && self.has_rule(ExtraRule::ScoutCarriers)
            && self.mode() != Mode::Basic
    }
}
