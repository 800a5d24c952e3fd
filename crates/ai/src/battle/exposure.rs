//! What the enemy's next turn may cost a ship, by where it ends its own.

use battleship_engine::{Cell, Placement, SailingRoute, ShipClass, Warship};

use super::estimate::{CANNON_WORTH, Threat, ThreatKind, measure_from_enemy_zone, value_cannon};
use super::situation::Situation;

const PATIENCE: f64 = 7.0;
/// How far beyond its range a cannon that can sail is still a danger.
const DASH: f64 = 3.5;
/// The share of an unseen cannon's danger that is left: if the ship's radar would find it first,
/// if the ship's planes might, and otherwise.
const IF_FOUND: f64 = 0.15;
const IF_SCOUTED: f64 = 0.05;
const IF_HIDDEN: f64 = 0.5;
/// The added chance of a hit on a ship that stays where it was hit before.
const IF_FOUND_OUT: f64 = 0.3;
/// How near another cannon must be to avenge a ship, and the share of the loss that is then left.
const SUPPORT_DISTANCE: u8 = 6;
const IF_SUPPORTED: f64 = 0.7;
/// A carrier guards its own cannon by so many times its worth as a target.
const CARRIER_CARE: f64 = 3.0;
/// How far an escort may be ahead of its carrier, and the cost of each further cell.
const LONGEST_LEAD: f64 = 2.0;
const STRAYING_COST: f64 = 2.5;
const ESCORT_PATIENCE: f64 = 3.0;

pub struct Exposure<'turn> {
    pub situation: &'turn Situation<'turn>,
    pub ship: Warship,
}

impl Exposure<'_> {
    /// For a route on which the ship fires at the `targets`.
    pub fn rate(&self, route: &SailingRoute, targets: &[Cell]) -> f64 {
        let end = route.end();
        let danger = self.add_up_danger(route, targets);
        let share = if self.is_supported(end) { IF_SUPPORTED } else { 1.0 };
        let stake = self.situation.measure_patience(PATIENCE) * share * self.value_ship();
        stake * danger / (1.0 + danger / 2.0) + self.rate_straying(end)
    }

    fn add_up_danger(&self, route: &SailingRoute, targets: &[Cell]) -> f64 {
        let Situation { memory, estimate, .. } = self.situation;
        let end = route.end();
        let stops: Vec<_> = route.stops().collect();
        let can_scout = self.ship.id.class == ShipClass::Carrier
            && self.ship.shots_left + 1 >= ShipClass::Carrier.shots()
            && targets.is_empty();
        let find_share = |threat: &Threat| match threat.kind {
            _ if targets.contains(&threat.cannon) => 0.0,
            ThreatKind::Unseen if self.would_find(&stops, threat.cannon) => IF_FOUND,
            ThreatKind::Unseen if can_scout && self.ship.reaches_from(end, threat.cannon) => {
                IF_SCOUTED
            }
            ThreatKind::Unseen => IF_HIDDEN,
            _ => 1.0,
        };
        let dangers =
            estimate.threats.iter().map(|threat| (threat, rate_danger(threat, end.cannon())));
        let dangers = dangers.filter(|&(_, danger)| danger > 0.0);
        let total: f64 =
            dangers.map(|(threat, danger)| threat.chance * danger * find_share(threat)).sum();
        total + if memory.this_turn.found_out.contains(&end) { IF_FOUND_OUT } else { 0.0 }
    }

    fn value_ship(&self) -> f64 {
        let cannon = value_cannon(self.ship.id.class.length(), self.situation.view);
        match self.ship.id.class {
            _ if !self.ship.has_cannon() => CANNON_WORTH / 5.0,
            ShipClass::Carrier => CARRIER_CARE * cannon,
            _ => cannon,
        }
    }

    /// Escorts keep back with their carrier for as long as the enemy's could pick them off.
    fn rate_straying(&self, place: Placement) -> f64 {
        let Situation { view, estimate, .. } = self.situation;
        let measure_gap = |cell| measure_from_enemy_zone(cell, view);
        let flagship =
            self.situation.list_others(self.ship).find(|&&ship| self.situation.is_flagship(ship));
        let Some(flagship) = flagship.filter(|_| estimate.has_armed_carrier) else {
            return 0.0;
        };
        let lead = measure_gap(flagship.cannon()) - measure_gap(place.cannon()) - LONGEST_LEAD;
        STRAYING_COST * self.situation.measure_patience(ESCORT_PATIENCE) * lead.max(0.0)
    }

    fn would_find(&self, stops: &[Placement], cannon: Cell) -> bool {
        let radar = self.ship.radar_range();
        let can_strike = |&stop: &Placement| {
            stop.head.is_within(radar, cannon) && self.ship.reaches_from(stop, cannon)
        };
        self.ship.shots_left > 0 && stops.iter().any(can_strike)
    }

    fn is_supported(&self, place: Placement) -> bool {
        self.situation.list_others(self.ship).any(|other| {
            other.has_cannon() && other.cannon().is_within(SUPPORT_DISTANCE, place.cannon())
        })
    }
}

/// The chance that a cannon which is there hits a cell in its next turn.
fn rate_danger(threat: &Threat, cell: Cell) -> f64 {
    match f64::from(threat.cannon.distance(cell)) - threat.range {
        ..=0.0 => 0.9,
        _ if threat.kind == ThreatKind::Stopped => 0.0,
        gap => 0.7 * (1.0 - gap / DASH).max(0.0).powi(2),
    }
}
