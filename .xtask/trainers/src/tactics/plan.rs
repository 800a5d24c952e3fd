//! Simple ways to play, which a good player should beat.

use battleship_engine::{
    Buoy, Cell, CellMap, Controls, Order, Passage, SeaView, ShipId, Tile, Warship,
};
use strum::VariantArray;

use super::spread;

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
    Spread,
}

impl Plan {
    pub fn give_orders(self, controls: &mut Controls) {
        send_planes(controls);
        if self == Self::PlanesOnly {
            return;
        }
        if self == Self::Spread {
            spread::give_orders(controls);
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
            Self::Spread if ship.is_scout => Some(sea.goals().buoys[sea.buoys().len() / 2]),
            Self::Spread | Self::CarrierAlone | Self::SitStill | Self::PlanesOnly => None,
        }
    }
}

fn send_planes(controls: &mut Controls) {
    while let Some(flight) = choose_flight(controls.view())
        && controls.attempt(flight).is_ok()
    {}
}

/// Over the fog that is nearest to the buoys that the enemy mans.
fn choose_flight(sea: &SeaView) -> Option<Order> {
    let carrier = sea.ships().into_iter().find(|ship| ship.is_scout && ship.shots_left > 0)?;
    let buoys = sea.buoys().iter().filter(|buoy| buoy.forces[sea.player().opponent()] > 0);
    let rate_cell = |cell: Cell| {
        let pull = |buoy: &Buoy| 100 / (3 + cell.distance_squared(buoy.cell).saturating_sub(4));
        if sea.tile(cell) == Tile::Unseen { buoys.clone().map(pull).sum() } else { 0 }
    };
    let worths = CellMap::from_fn(sea.bounds(), rate_cell);
    let rate = |target| {
        (SeaView::fly_over(target).cells().map(|cell| worths.get(cell)).sum::<u64>(), target)
    };
    let (worth, target) =
        sea.bounds().cells().filter(|&cell| carrier.reaches(cell)).map(rate).max()?;
    (worth > 0).then(|| sea.mode().phrase_flight(carrier.id, target))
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
    let seen = sea.intact_contacts().map(|contact| contact.cell);
    seen.min_by_key(|cell| cell.distance_squared(ship.cannon()))
        .unwrap_or(sea.zone(sea.player().opponent()).middle())
}

fn has_arrived(ship: Warship, goal: Cell) -> bool {
    match ship.is_scout {
        true => ship.cannon().is_within(CARRIER_DISTANCE, goal),
        false => Buoy::is_near(ship.placement().area(), goal),
    }
}
