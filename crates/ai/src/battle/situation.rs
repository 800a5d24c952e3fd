//! Everything known at one moment of a turn.

use battleship_engine::{Area, Mode, Placement, SeaView, ShipClass, Warship};
use rand::Rng;
use rand::seq::SliceRandom;

use super::estimate::Estimate;
use super::memory::Memory;
use super::skill::Skill;

pub struct Situation<'turn> {
    pub view: &'turn SeaView,
    pub memory: &'turn Memory,
    pub skill: Skill,
    /// The part of the sea that is being thought about.
    pub area: Area,
    /// Those afloat, by class and then by index.
    pub ships: Vec<Warship>,
    pub estimate: Estimate,
}

impl<'turn> Situation<'turn> {
    pub fn new(view: &'turn SeaView, memory: &'turn Memory, skill: Skill, area: Area) -> Self {
        let estimate = Estimate::new(view, memory, skill, area);
        Self {
            view,
            memory,
            skill,
            area,
            ships: view
                .ships()
                .into_iter()
                .filter(|&ship| !view.is_under_water(ship))
                .map(|ship| skill.restrain(ship, view))
                .collect(),
            estimate,
        }
    }

    pub fn list_others(&self, ship: Warship) -> impl Iterator<Item = &Warship> {
        self.ships.iter().filter(move |other| other.id != ship.id)
    }

    /// In basic mode the fleet needs no cannon, so every ship is of use as a scout.
    pub fn is_fit(&self, ship: Warship) -> bool {
        ship.has_cannon() || self.view.mode() == Mode::Basic
    }

    /// From 1 just after a hit, towards 0 the longer nothing happens. Every caution is scaled by it,
    /// so that no stand-off lasts.
    pub fn measure_patience(&self, turns: f64) -> f64 {
        let quiet = f64::from(self.memory.quiet_turns) / turns;
        1.0 / (1.0 + quiet * quiet)
    }

    /// Whether it is a carrier that has to sail to bring the enemy in range, and still can.
    pub fn is_flagship(&self, ship: Warship) -> bool {
        ship.id.class == ShipClass::Carrier
            && ship.range.is_some()
            && ship.has_cannon()
            && self.has_engine(ship)
    }

    /// In basic mode a ship needs none.
    pub fn has_engine(&self, ship: Warship) -> bool {
        ship.has_engine() || self.view.mode() == Mode::Basic
    }

    /// Whether a part that is surely there would be in a ship's reach from some place.
    pub fn can_strike_from(&self, ship: Warship, place: Placement) -> bool {
        ship.has_cannon()
            && self.estimate.sure_targets.iter().any(|&cell| ship.reaches_from(place, cell))
    }

    /// The shots that a ship can fire with its own cannon.
    pub fn count_shots(&self, ship: Warship) -> usize {
        let can_fire = self.view.mode() != Mode::Basic && self.view.is_deployed() && !ship.is_scout;
        if can_fire { ship.shots_left.into() } else { 0 }
    }
}

/// The item with the highest score, and that score. Ties are broken at random.
pub fn pick_best<T>(
    scored: impl IntoIterator<Item = (T, f64)>,
    random: &mut impl Rng,
) -> Option<(T, f64)> {
    let mut scored = Vec::from_iter(scored);
    scored.shuffle(random);
    scored.into_iter().max_by(|left, right| left.1.total_cmp(&right.1))
}
