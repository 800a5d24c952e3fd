//! Where the fleet starts: each ship in the best of some random places.

use battleship_engine::{Buoy, Controls, Order, Placement, SeaView, ShipId};
use rand::Rng;

use super::approaches::Waters;
use super::weights::Style;

/// Each ship in turn gets the nearest to the fight of its places in a few deals of the rest.
pub fn choose(style: &Style, controls: &Controls, random: &mut impl Rng) -> Vec<Order> {
    let orders =
        (!controls.is_zone_exposed()).then(|| choose_in_turn(style, controls.view(), random));
    orders.flatten().unwrap_or_else(|| controls.deal(random))
}

/// Carriers come last, so as to take no escort's lane. `None` if room runs out.
fn choose_in_turn(style: &Style, sea: &SeaView, random: &mut impl Rng) -> Option<Vec<Order>> {
    let mut position = sea.known_position().clone();
    let place = |ship: ShipId| {
        let missing = position.unplaced(sea.player()).count();
        let approaches = Waters::new(sea, ship, &[]).approach(|place| is_in_the_fight(place, sea));
        let count_moves = |order: &Order| match *order {
            Order::Place { head, heading, .. } => {
                approaches.count_moves(Placement::new(head, heading, ship.class.length()))
            }
            _ => u8::MAX,
        };
        let deals = (0..style.deals).map(|_| position.deal(sea.player(), random));
        let order = deals
            .take_while(|deal| deal.len() == missing)
            .flatten()
            .filter(|order| matches!(*order, Order::Place { ship: placed, .. } if placed == ship))
            .min_by_key(count_moves)?;
        position.execute(order).ok().map(|()| order)
    };
    let mut ships: Vec<_> = sea.unplaced().collect();
    ships.sort_by_key(|ship| sea.is_scout(ship.class));
    ships.into_iter().map(place).collect()
}

/// At a buoy, or else in the enemy's zone.
fn is_in_the_fight(place: Placement, sea: &SeaView) -> bool {
    match sea.goals().buoys.as_slice() {
        [] => sea.zone(sea.player().opponent()).contains(place.head),
        buoys => buoys.iter().any(|&buoy| Buoy::is_near(place.area(), buoy)),
    }
}
