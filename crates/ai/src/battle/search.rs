//! Where the unseen enemy may be, and where to send planes.

use std::collections::BTreeMap;

use battleship_engine::{
    Area, BattleView, Cell, Heading, Mode, Order, Part, Placement, ShipClass, Tile, Warship,
};
use rand::{Rng, RngExt};

use super::Skill;
use super::memory::Sighting;
use super::situation::{Situation, pick_best};

/// A sea with more cells than this is searched by sampling.
const MOST_CELLS: usize = 600;
const WEIGHT_OUTSIDE_ZONE: f64 = 0.1;
/// How much likelier a ship is for each part of it that has been seen.
const WEIGHT_OF_PART: f64 = 12.0;
/// The chance, for each turn since, that a ship has moved onto water that was seen empty.
const DRIFT: f64 = 0.02;
/// How sure a shot at the enemy carrier's cannon must be to be better than another plane.
const CONFIDENCE: f64 = 0.4;
/// Below this weight, no place is left where an armed enemy carrier could plausibly be.
const PLAUSIBLE: f64 = 0.8;

impl Situation<'_> {
    /// How likely an unseen cell is to hold an intact enemy part, on no particular scale.
    pub fn rate_fog(&self, cell: Cell) -> f64 {
        let staleness = match self.memory.recall(cell) {
            None => 1.0,
            Some(Sighting::Water { age }) => DRIFT * f64::from(age),
            Some(Sighting::Enemy(_)) => DRIFT,
        };
        if staleness == 0.0
            || !self.view.bounds().contains(cell)
            || self.view.tile(cell) != Tile::Unseen
        {
            return 0.0;
        }
        staleness * self.weigh_zone(cell)
    }

    /// The whole of a small sea. Of a large one, the cells near known enemies and a random sample.
    pub fn list_far_cells(&self, random: &mut impl Rng) -> Vec<Cell> {
        let bounds = self.view.bounds();
        if bounds.rows() as usize * bounds.columns() as usize <= MOST_CELLS {
            return bounds.cells().collect();
        }
        let near_enemies =
            self.memory.list_enemies().flat_map(|(cell, _)| Area::around(cell, 2).cells());
        let areas =
            [self.find_enemy_zone(), bounds].into_iter().filter(|area| !area.is_empty()).cycle();
        let samples = areas.take(MOST_CELLS / 2).map(|area| {
            Cell::new(
                random.random_range(area.first.row..=area.last.row),
                random.random_range(area.first.column..=area.last.column),
            )
        });
        let mut cells: Vec<_> = near_enemies
            .filter(|&cell| bounds.contains(cell))
            .take(MOST_CELLS / 2)
            .chain(samples)
            .collect();
        cells.sort();
        cells.dedup();
        cells
    }

    pub fn scout(&self, random: &mut impl Rng) -> Option<Order> {
        let has_flown = self.orders.iter().any(|order| matches!(order, Order::Spy { .. }));
        let is_keen = self.skill > Skill::Basic || (!has_flown && self.memory.turns % 2 == 1);
        let carrier = self.find_launcher().filter(|_| is_keen)?;
        let cells = self.list_far_cells(random);
        let fog = cells.iter().map(|&cell| (cell, self.rate_fog(cell))).collect();
        self.fly(carrier, &fog, random)
    }

    /// The enemy carrier's cannon reaches everywhere, so nothing matters more than finding it.
    pub fn hunt_carrier(&self, random: &mut impl Rng) -> Option<Order> {
        let carriers = self.view.fleet(self.view.player().opponent())[ShipClass::Carrier];
        let has_shots = self
            .ships
            .iter()
            .any(|ship| ship.id.class == ShipClass::Carrier && ship.shots_left > 0);
        if self.skill < Skill::Best
            || self.view.mode() == Mode::Basic
            || carriers == 0
            || !has_shots
        {
            return None;
        }
        let (armed, disarmed) = self.weigh_carrier_cannons(random);
        let total: f64 = armed.values().sum();
        if total < PLAUSIBLE || (carriers == 1 && disarmed > total) {
            return None;
        }
        let likeliest = pick_best(armed.keys().copied(), |cell| armed[&cell], random)?;
        let is_sure = armed[&likeliest] >= CONFIDENCE * total / f64::from(carriers);
        let is_unseen = |cell| self.view.tile(cell) == Tile::Unseen;
        if !is_sure || is_unseen(likeliest) {
            let free_shot = self.fire_escorts(random).or_else(|| self.take_first_chance(random));
            if free_shot.is_some() {
                return free_shot;
            }
        }
        if is_sure {
            return self.aim_any(likeliest);
        }
        self.fly(
            self.find_launcher()?,
            &armed.into_iter().filter(|&(cell, _)| is_unseen(cell)).collect(),
            random,
        )
    }

    /// A carrier that can spare a shot for a plane. The turn's last shot is kept if none was fired.
    fn find_launcher(&self) -> Option<Warship> {
        let carriers = self
            .ships
            .iter()
            .copied()
            .filter(|ship| ship.id.class == ShipClass::Carrier && ship.shots_left > 0);
        let shots: u8 = carriers.clone().map(|carrier| carrier.shots_left).sum();
        let must_keep =
            self.view.mode() != Mode::Basic && self.view.is_deployed() && !self.has_fired();
        carriers.into_iter().next().filter(|_| shots > u8::from(must_keep))
    }

    fn fly(
        &self,
        carrier: Warship,
        fog: &BTreeMap<Cell, f64>,
        random: &mut impl Rng,
    ) -> Option<Order> {
        let rate =
            |target| BattleView::fly_over(target).cells().filter_map(|cell| fog.get(&cell)).sum();
        let target = pick_best(fog.keys().copied(), rate, random)?;
        Some(self.view.mode().phrase_flight(carrier.id, target))
            .filter(|&order| self.is_allowed(order))
    }

    /// The weight of an enemy carrier having its cannon intact on each cell, and of it being lost.
    fn weigh_carrier_cannons(&self, random: &mut impl Rng) -> (BTreeMap<Cell, f64>, f64) {
        let (mut armed, mut disarmed) = (BTreeMap::new(), 0.0);
        for cannon in self.list_far_cells(random) {
            let lie = |heading| {
                Placement::new(cannon.step(heading, 1), heading, ShipClass::Carrier.length())
            };
            let weight: f64 =
                Heading::ALL.into_iter().map(|heading| self.weigh_ship(lie(heading))).sum();
            if self.memory.recall(cannon) == Some(Sighting::Enemy(Part::Destroyed)) {
                disarmed += weight;
            } else if weight > 0.0 {
                armed.insert(cannon, weight);
            }
        }
        (armed, disarmed)
    }

    fn weigh_ship(&self, ship: Placement) -> f64 {
        let mut weight =
            self.weigh_zone(ship.head).min(self.weigh_zone(ship.cell(ship.length - 1)));
        for index in 0..ship.length {
            weight *= match self.memory.recall(ship.cell(index)) {
                None => 1.0,
                Some(Sighting::Water { age }) => DRIFT * f64::from(age),
                Some(Sighting::Enemy(part))
                    if [Part::Destroyed, Part::at(index, ship.length)].contains(&part) =>
                {
                    WEIGHT_OF_PART
                }
                Some(Sighting::Enemy(_)) => 0.0,
            };
            if weight == 0.0 {
                return 0.0;
            }
        }
        let hull = ship.area();
        let is_crowded =
            self.enemies.iter().any(|&cell| hull.grow(1, 1).contains(cell) && !hull.contains(cell));
        if is_crowded || !ship.cells().all(|cell| self.is_foreign(cell)) { 0.0 } else { weight }
    }

    fn weigh_zone(&self, cell: Cell) -> f64 {
        if self.find_enemy_zone().contains(cell) { 1.0 } else { WEIGHT_OUTSIDE_ZONE }
    }

    pub fn find_enemy_zone(&self) -> Area {
        self.view.zone(self.view.player().opponent())
    }
}
