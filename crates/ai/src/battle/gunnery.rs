//! Which gun fires at what, and where planes go.

use battleship_engine::{Cell, Mode, Order, SeaView, ShipClass, Warship};
use rand::Rng;

use super::estimate::CANNON_WORTH;
use super::situation::{Situation, pick_best};

/// A part in sight that is worth this much is a cannon.
const URGENT: f64 = 0.7 * CANNON_WORTH;
/// What a shot at fog, or a plane, must be expected to gain.
const WORTH_A_SHOT: f64 = 0.05;
const WORTH_AN_EARLY_PLANE: f64 = 3.0;

impl Situation<'_> {
    /// A cannon in sight comes before all else. So does any part, until the turn has had a shot.
    pub fn fire_at_once(&self, random: &mut impl Rng) -> Option<Order> {
        let least = if self.has_fired() { URGENT } else { 0.0 };
        let cells = self.view.intact_contacts().map(|contact| contact.cell);
        self.choose_shot(cells, random).filter(|&(_, worth)| worth >= least).map(|(shot, _)| shot)
    }

    /// Good planes go before the ships move, so that those can use what is found. A shot is kept for it.
    pub fn scout(&self, random: &mut impl Rng) -> Option<Order> {
        let (plane, gain) = self.choose_plane(1, random)?;
        let mut cells = self.area.cells().filter(|&cell| self.estimate.traced.get(cell) > gain);
        let has_better_use = cells
            .any(|cell| self.find_gun(cell).is_some_and(|gun| gun.id.class == ShipClass::Carrier));
        (gain >= WORTH_AN_EARLY_PLANE && !has_better_use).then_some(plane)
    }

    /// A turn has a shot if there is any cell in reach where an enemy could be.
    pub fn spend_spare_shot(&self, random: &mut impl Rng) -> Option<Order> {
        let least = if self.has_fired() { WORTH_A_SHOT } else { 0.0 };
        let shot = self.choose_shot(self.area.cells(), random).filter(|&(_, worth)| worth >= least);
        let plane = self.choose_plane((!self.has_fired()).into(), random);
        // What a plane finds this late can mostly not be fired at until the next turn.
        let plane = plane.map(|(plane, gain)| (plane, gain / 3.0));
        pick_best(shot.into_iter().chain(plane), random).map(|(order, _)| order)
    }

    fn is_untried_fog(&self, cell: Cell) -> bool {
        self.memory.sightings.recall(cell).is_none()
            && !self.estimate.obstacles.get(cell)
            && !self.memory.this_turn.fired.contains(&cell)
    }

    fn has_fired(&self) -> bool {
        !self.memory.this_turn.fired.is_empty()
    }

    fn choose_shot(
        &self,
        cells: impl Iterator<Item = Cell>,
        random: &mut impl Rng,
    ) -> Option<(Order, f64)> {
        let worths = cells.map(|cell| (cell, self.estimate.worth(cell)));
        let shots = worths
            .filter(|&(cell, worth)| worth > 0.0 || self.is_untried_fog(cell))
            .filter_map(|(cell, worth)| {
                Some((self.view.phrase_shot(self.find_gun(cell).map(|gun| gun.id), cell)?, worth))
            });
        pick_best(shots, random).filter(|&(shot, _)| self.view.check(shot).is_ok())
    }

    /// The shortest ship that can fire at a cell, which keeps the longer guns free.
    fn find_gun(&self, target: Cell) -> Option<Warship> {
        self.ships.iter().copied().rfind(|&ship| self.view.can_reach(ship, target))
    }

    fn choose_plane(&self, shots_kept: u8, random: &mut impl Rng) -> Option<(Order, f64)> {
        let kept = if self.view.mode() == Mode::Basic { 0 } else { shots_kept };
        let carriers = self
            .ships
            .iter()
            .filter(|ship| ship.id.class == ShipClass::Carrier && ship.shots_left > kept);
        let flights = carriers.flat_map(|carrier| {
            let targets = self.area.cells().filter(|&target| carrier.reaches(target));
            targets.map(|target| {
                (self.view.mode().phrase_flight(carrier.id, target), self.rate_plane(target))
            })
        });
        let best = pick_best(flights.filter(|&(_, gain)| gain >= WORTH_A_SHOT), random);
        best.filter(|&(plane, _)| self.view.check(plane).is_ok())
    }

    fn rate_plane(&self, target: Cell) -> f64 {
        let cells = SeaView::fly_over(target).cells();
        cells.map(|cell| self.estimate.hidden_worth(cell)).sum()
    }
}
