//! The order of a turn: urgent shots, a carrier's route, planes, and then each other ship's route in turn.

use battleship_engine::{Cell, Order, ShipId, Warship};
use rand::Rng;

use super::course::Course;
use super::sector::Sector;
use super::situation::{Situation, pick_best};
use super::skill::Skill;
use super::steering::Helm;

pub struct Planner {
    /// The ships that have not been steered yet.
    waiting: Vec<ShipId>,
    steered: Option<(ShipId, Course)>,
    distant_enemy: Option<Cell>,
}

impl Planner {
    pub fn new(sector: &Sector) -> Self {
        Self { waiting: sector.ships.clone(), steered: None, distant_enemy: sector.distant_enemy }
    }

    pub fn choose_order(&mut self, situation: &Situation, random: &mut impl Rng) -> Option<Order> {
        let is_leader = |ship| situation.skill == Skill::Best && situation.is_flagship(ship);
        situation
            .fire_at_once(random)
            .or_else(|| self.steer(is_leader, situation, random))
            .or_else(|| situation.scout(random))
            .or_else(|| self.steer(|_| true, situation, random))
    }

    fn steer(
        &mut self,
        is_due: impl Fn(Warship) -> bool,
        situation: &Situation,
        random: &mut impl Rng,
    ) -> Option<Order> {
        loop {
            let order = self.steered.as_mut().and_then(|(id, course)| {
                let &ship = situation.ships.iter().find(|&&ship| ship.id == *id && is_due(ship))?;
                if ship.moves_left > 0 && course.is_outdated(situation) {
                    *course = Course::plot(ship, situation, self.distant_enemy);
                }
                Helm::new(ship, situation).choose_order(course, random)
            });
            if order.is_some() {
                return order;
            }
            let ship = self.take_next_ship(&is_due, situation, random)?;
            self.steered = Some((ship.id, Course::plot(ship, situation, self.distant_enemy)));
        }
    }

    fn take_next_ship(
        &mut self,
        is_due: impl Fn(Warship) -> bool,
        situation: &Situation,
        random: &mut impl Rng,
    ) -> Option<Warship> {
        let ships = situation.ships.iter().copied().filter(|&ship| {
            is_due(ship) && self.waiting.contains(&ship.id) && ship.moves_left + ship.shots_left > 0
        });
        let urgencies = ships.map(|ship| (ship, Helm::new(ship, situation).rate_urgency()));
        let (ship, _) = pick_best(urgencies, random)?;
        self.waiting.retain(|&waiting| waiting != ship.id);
        Some(ship)
    }
}
