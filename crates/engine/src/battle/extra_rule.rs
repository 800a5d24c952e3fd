//! Rules that are off unless a scenario asks for them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{BattlePosition, Mode, ShipClass, Steering};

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

    #[inline]
    pub(super) fn is_scout(&self, class: ShipClass) -> bool {
        class == ShipClass::Carrier
            && self.has_rule(ExtraRule::ScoutCarriers)
            && self.mode() != Mode::Basic
    }
}
