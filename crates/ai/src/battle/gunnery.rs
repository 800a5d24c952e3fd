//! Which gun fires at what.

use battleship_engine::{Area, Cell, Mode, Order, Part, ShipClass, Tile, Warship};
use rand::Rng;

use super::Skill;
use super::situation::{Situation, pick_best};

/// What a remembered part is worth beside one in sight: it may have moved.
const TRUST_IN_MEMORY: f64 = 0.01;

#[derive(Clone, Copy)]
enum Gun {
    /// The one shot of basic mode.
    Fleet,
    Ship(Warship),
}

impl Gun {
    /// The square that holds all it can reach, unless it reaches everywhere.
    fn find_field(self) -> Option<Area> {
        let Self::Ship(ship) = self else { return None };
        Some(Area::around(ship.cannon(), ship.id.class.range()?.into()))
    }

    fn reaches(self, target: Cell) -> bool {
        !matches!(self, Self::Ship(ship) if !ship.reaches(target))
    }
}

impl Situation<'_> {
    pub fn fire_escorts(&self, random: &mut impl Rng) -> Option<Order> {
        self.fire_at_known(
            |gun| matches!(gun, Gun::Ship(ship) if ship.id.class != ShipClass::Carrier),
            random,
        )
    }

    /// An enemy in sight and in reach is fired at before a move or a plane can lose sight of it.
    pub fn take_first_chance(&self, random: &mut impl Rng) -> Option<Order> {
        let sees_enemy = self.view.contacts().iter().any(|contact| contact.part != Part::Destroyed);
        (sees_enemy && !self.has_fired()).then(|| self.fire_any(random))?
    }

    pub fn fire_any(&self, random: &mut impl Rng) -> Option<Order> {
        self.fire_at_known(|_| true, random)
    }

    /// Spends what is left on the likeliest fog. A turn has at least one shot, even at open water.
    pub fn fire_blind(&self, random: &mut impl Rng) -> Option<Order> {
        let floor = if self.has_fired() { 0.0 } else { f64::MIN_POSITIVE };
        self.list_guns().into_iter().find_map(|gun| {
            let cells = gun
                .find_field()
                .map_or_else(|| self.list_far_cells(random), |field| field.cells().collect());
            let targets =
                cells.into_iter().filter(|&cell| gun.reaches(cell) && self.is_foreign(cell));
            self.aim(gun, pick_best(targets, |cell| self.rate_fog(cell).max(floor), random)?)
        })
    }

    /// The order for some gun to fire at `target`, keeping the carriers for last.
    pub fn aim_any(&self, target: Cell) -> Option<Order> {
        self.list_guns().into_iter().find_map(|gun| self.aim(gun, target))
    }

    /// The guns that can still fire, shortest first.
    fn list_guns(&self) -> Vec<Gun> {
        match self.view.mode() {
            _ if !self.view.is_deployed() => Vec::new(),
            Mode::Basic => Vec::from_iter((!self.has_fired()).then_some(Gun::Fleet)),
            _ => self
                .ships
                .iter()
                .rev()
                .filter(|ship| ship.shots_left > 0)
                .copied()
                .map(Gun::Ship)
                .collect(),
        }
    }

    fn aim(&self, gun: Gun, target: Cell) -> Option<Order> {
        let order = match gun {
            Gun::Fleet => Order::Shoot { ship: None, target },
            Gun::Ship(ship) => self.view.mode().phrase_shot(ship.id, target),
        };
        (gun.reaches(target) && self.is_allowed(order)).then_some(order)
    }

    fn fire_at_known(
        &self,
        is_chosen: impl Fn(Gun) -> bool,
        random: &mut impl Rng,
    ) -> Option<Order> {
        let guns: Vec<_> = self.list_guns().into_iter().filter(|&gun| is_chosen(gun)).collect();
        let enemies = self.memory.list_enemies();
        let targets = enemies
            .filter(|&(cell, _)| guns.iter().any(|gun| gun.reaches(cell)) && self.is_foreign(cell));
        let (target, _) = pick_best(targets, |(cell, part)| self.rate_target(cell, part), random)?;
        guns.into_iter().find_map(|gun| self.aim(gun, target))
    }

    fn rate_target(&self, cell: Cell, part: Part) -> f64 {
        let worth = match (part, self.skill) {
            (Part::Destroyed, _) => 0.0,
            (_, Skill::Basic) | (Part::Hull, _) => 1.0,
            (Part::Radar, _) => 2.0,
            (Part::Engine, _) => 4.0,
            (Part::Cannon, _) => 8.0,
        };
        if self.view.tile(cell) == Tile::Unseen { worth * TRUST_IN_MEMORY } else { worth }
    }
}
