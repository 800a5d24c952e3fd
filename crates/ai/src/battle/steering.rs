//! Which ship moves where.

use battleship_engine::{
    Area, Cell, Manoeuvre, Mode, Order, Part, Placement, ShipClass, Tile, Warship,
};
use rand::Rng;

use super::Skill;
use super::situation::{Situation, pick_best};

/// How far the longest gun but a carrier's reaches after one move.
const DANGER_RANGE: u8 = 6;

/// Why a ship wants to move.
#[derive(Clone, Copy)]
enum Aim {
    /// It has been hit, so the enemy knows where it is.
    Dodge,
    Flee(Cell),
    Approach(Cell),
}

impl Situation<'_> {
    pub fn steer(&self, random: &mut impl Rng) -> Option<Order> {
        let mut movers =
            self.ships.iter().copied().enumerate().filter(|(_, ship)| ship.moves_left > 0);
        movers.find_map(|(number, ship)| {
            let safe: Vec<_> = Manoeuvre::ALL
                .into_iter()
                .filter(|&manoeuvre| self.is_certain(ship, manoeuvre))
                .collect();
            let aim = (!safe.is_empty()).then(|| self.find_aim(number, ship, random))??;
            let manoeuvre =
                pick_best(safe, |manoeuvre| self.rate_move(ship, manoeuvre, aim), random)?;
            Some(Order::Move { ship: ship.id, manoeuvre })
        })
    }

    /// Whether the move is legal and no unseen ship can be in its way. None can be beside an own ship.
    fn is_certain(&self, ship: Warship, manoeuvre: Manoeuvre) -> bool {
        let is_beside_own =
            |cell| self.ships.iter().any(|own| own.placement().area().grow(1, 1).contains(cell));
        let is_clear = |cell| self.view.tile(cell) != Tile::Unseen || is_beside_own(cell);
        let surroundings =
            manoeuvre.steer(ship.placement()).area().grow(1, 1).intersect(self.view.bounds());
        self.is_allowed(Order::Move { ship: ship.id, manoeuvre })
            && surroundings.cells().all(is_clear)
    }

    fn find_aim(&self, number: usize, ship: Warship, random: &mut impl Rng) -> Option<Aim> {
        let has_moved = ship.moves_left < ship.id.class.moves();
        let was_hit =
            self.memory.health.get(number).is_some_and(|&parts| parts > ship.ship.intact_parts());
        let is_armed = ship.has_cannon() && self.view.mode() != Mode::Basic;
        let enemies = self
            .memory
            .list_enemies()
            .filter(|&(_, part)| part != Part::Destroyed)
            .map(|(cell, _)| cell);
        let nearest = enemies.min_by_key(|&cell| ship.cannon().distance_squared(cell));
        if was_hit && !has_moved && self.skill > Skill::Basic {
            Some(Aim::Dodge)
        } else if ship.id.class == ShipClass::Carrier {
            let threat = nearest.filter(|&cell| {
                self.skill > Skill::Basic && ship.cannon().is_within(DANGER_RANGE, cell)
            });
            threat.map(Aim::Flee)
        } else if !is_armed || ship.shots_left == 0 || (has_moved && self.skill == Skill::Basic) {
            None
        } else {
            nearest
                .or_else(|| self.find_fog_to_explore(ship, random))
                .filter(|&goal| !ship.reaches(goal))
                .map(Aim::Approach)
        }
    }

    fn find_fog_to_explore(&self, ship: Warship, random: &mut impl Rng) -> Option<Cell> {
        let rate = |cell| self.rate_fog(cell) / (1.0 + measure(ship.cannon(), cell));
        let nearest_of_zone = Area::around(self.find_enemy_zone().clamp(ship.cannon()), 2).cells();
        pick_best(self.list_far_cells(random).into_iter().chain(nearest_of_zone), rate, random)
    }

    /// Above zero if the move serves the aim, at once or with the move after it.
    fn rate_move(&self, ship: Warship, manoeuvre: Manoeuvre, aim: Aim) -> f64 {
        let (here, there) = (ship.placement(), manoeuvre.steer(ship.placement()));
        let distance = |placement: Placement, cell| measure(placement.cell(1), cell);
        match aim {
            Aim::Dodge => measure(here.cell(1), there.cell(1)),
            Aim::Flee(threat) => distance(there, threat) - distance(here, threat),
            Aim::Approach(goal) => {
                let onward = Manoeuvre::ALL.map(|next| next.steer(there));
                let chances_by_cell =
                    onward.into_iter().filter(|next| self.view.bounds().encloses(next.area()));
                let best_next_distance = chances_by_cell
                    .map(|next| distance(next, goal) + 0.5)
                    .fold(f64::INFINITY, f64::min);
                distance(here, goal) - distance(there, goal).min(best_next_distance)
            }
        }
    }
}

fn measure(from: Cell, to: Cell) -> f64 {
    (from.distance_squared(to) as f64).sqrt()
}
