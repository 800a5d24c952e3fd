//! The parts of a sea that are thought about one at a time, so that a huge one costs no more.

use battleship_engine::{Area, Cell, Part, SeaView, ShipId};
use rand::{Rng, RngExt};

use super::estimate::find_enemy_zone;
use super::memory::{MOST_CELLS, Memory};

/// How far a sector of a large sea reaches from its middle.
const RADIUS: i32 = 14;

pub struct Sector {
    pub area: Area,
    /// The ships that are steered by what is known of it.
    pub ships: Vec<ShipId>,
    /// Where the enemy is thought to be, if that is outside it.
    pub distant_enemy: Option<Cell>,
}

impl Sector {
    /// The whole of a small sea. Of a large one, the enemy's waters for the guns that reach that
    /// far, and then the water around each ship.
    pub fn list(view: &SeaView, memory: &Memory, random: &mut impl Rng) -> Vec<Self> {
        let bounds = view.bounds();
        let ships = view.ships();
        if bounds.count_cells() <= MOST_CELLS {
            let ships = ships.iter().map(|ship| ship.id).collect();
            return vec![Self { area: bounds, ships, distant_enemy: None }];
        }
        let enemy = guess_enemy(view, memory, random);
        let build = |middle, ships| {
            let area = Area::around(middle, RADIUS).intersect(bounds);
            Self { area, ships, distant_enemy: (!area.contains(enemy)).then_some(enemy) }
        };
        let around_ships = ships.iter().map(|ship| build(ship.cannon(), vec![ship.id]));
        [build(enemy, Vec::new())].into_iter().chain(around_ships).collect()
    }
}

/// The intact part seen last, or else anywhere in the enemy's zone.
fn guess_enemy(view: &SeaView, memory: &Memory, random: &mut impl Rng) -> Cell {
    let intact = memory.sightings.iter().filter(|&(cell, sighting)| {
        sighting.part.is_some_and(|part| part != Part::Destroyed) && view.bounds().contains(cell)
    });
    let zone = Some(find_enemy_zone(view)).filter(|zone| !zone.is_empty());
    let Area { first, last } = zone.unwrap_or(view.bounds());
    let anywhere = Cell::new(
        random.random_range(first.row..=last.row),
        random.random_range(first.column..=last.column),
    );
    intact.min_by_key(|(_, sighting)| sighting.age).map_or(anywhere, |(cell, _)| cell)
}
