//! The order of a turn: urgent shots, planes, and then each ship's route in turn.

use battleship_engine::{Cell, Order, ShipId};
use rand::Rng;

use super::course::Course;
use super::sector::Sector;
use super::situation::{Situation, pick_best};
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
        situation
            .fire_at_once(random)
            .or_else(|| situation.scout(random))
            .or_else(|| self.steer(situation, random))
    }

    fn steer(&mut self, situation: &Situation, random: &mut impl Rng) -> Option<Order> {
        loop {
            let order = self.steered.as_mut().and_then(|(id, course)| {
                let ship = situation.ships.iter().find(|ship| ship.id == *id)?;
                if ship.moves_left > 0 && course.is_outdated(situation) {
                    *course = Course::plot(*ship, situation, self.distant_enemy);
                }
                Helm::new(*ship, situation).choose_order(course, random)
            });
            if order.is_some() {
                return order;
            }
            self.steered = Some(self.take_next_ship(situation, random)?);
        }
    }

    fn take_next_ship(
        &mut self,
        situation: &Situation,
        random: &mut impl Rng,
    ) -> Option<(ShipId, Course)> {
        let ships = situation.ships.iter().copied().filter(|ship| {
            self.waiting.contains(&ship.id) && ship.moves_left + ship.shots_left > 0
        });
        let urgencies = ships.map(|ship| (ship, Helm::new(ship, situation).rate_urgency()));
        let (ship, _) = pick_best(urgencies, random)?;
        self.waiting.retain(|&waiting| waiting != ship.id);
        Some((ship.id, Course::plot(ship, situation, self.distant_enemy)))
    }
}
