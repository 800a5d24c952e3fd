//! Simple ways to play, which a good player should beat.

use battleship_engine::{Area, Buoy, Cell, Controls, Order, Passage, SeaView, ShipId, Warship};
use rand::Rng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

/// How near a carrier comes to where it is sent.
const CARRIER_DISTANCE: u8 = 6;

/// Each sends its planes over the buoys, and all but one fire at whatever they see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Plan {
    SitStill,
    CarrierAlone,
    PlanesOnly,
    RushBuoys,
    RushEnemy,
}

impl Plan {
    pub fn give_orders(self, controls: &mut Controls, random: &mut impl Rng) {
        send_planes(controls, random);
        if self == Self::PlanesOnly {
            return;
        }
        fire(controls);
        for ship in controls.view().ships().into_iter().rev() {
            while let Some(order) = self.choose_move(ship.id, controls.view())
                && controls.attempt(order) == Ok(Passage::Clear)
            {
                fire(controls);
            }
        }
    }

    fn choose_move(self, id: ShipId, sea: &SeaView) -> Option<Order> {
        let ship = sea.ships().into_iter().find(|ship| ship.id == id)?;
        let goal = self.choose_goal(ship, sea).filter(|&goal| !has_arrived(ship, goal))?;
        let manoeuvre = *sea.find_route(ship, goal)?.manoeuvres().first()?;
        Some(Order::Move { ship: id, manoeuvre })
    }

    fn choose_goal(self, ship: Warship, sea: &SeaView) -> Option<Cell> {
        match self {
            Self::RushBuoys => sea
                .goals()
                .buoys
                .iter()
                .copied()
                .min_by_key(|buoy| buoy.distance_squared(ship.cannon())),
            Self::RushEnemy => Some(find_enemy(ship, sea)),
            Self::CarrierAlone if ship.is_scout => Some(find_enemy(ship, sea)),
            Self::CarrierAlone | Self::SitStill | Self::PlanesOnly => None,
        }
    }
}

fn send_planes(controls: &mut Controls, random: &mut impl Rng) {
    for carrier in controls.view().ships().into_iter().filter(|ship| ship.is_scout) {
        let sea = controls.view();
        let water = sea.goals().buoys.iter().flat_map(|&buoy| Area::around(buoy, 2).cells());
        let targets =
            water.filter(|&cell| carrier.reaches(cell)).sample(random, carrier.shots_left.into());
        let flights =
            targets.into_iter().map(|target| sea.mode().phrase_flight(carrier.id, target));
        attempt_all(flights.collect(), controls);
    }
}

fn fire(controls: &mut Controls) {
    attempt_all(controls.view().plan_broadside(), controls);
}

fn attempt_all(orders: Vec<Order>, controls: &mut Controls) {
    for order in orders {
        controls.attempt(order).ok();
    }
}

/// The nearest that is in sight, or else the middle of its zone.
fn find_enemy(ship: Warship, sea: &SeaView) -> Cell {
    let Area { first, last } = sea.zone(sea.player().opponent());
    let seen = sea.intact_contacts().map(|contact| contact.cell);
    seen.min_by_key(|cell| cell.distance_squared(ship.cannon()))
        .unwrap_or(Cell::new((first.row + last.row) / 2, (first.column + last.column) / 2))
}

fn has_arrived(ship: Warship, goal: Cell) -> bool {
    match ship.is_scout {
        true => ship.cannon().is_within(CARRIER_DISTANCE, goal),
        false => Buoy::is_near(ship.placement().area(), goal),
    }
}
