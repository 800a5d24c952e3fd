//! Where the fleet starts: each ship as near to the fight as it finds a place.

use battleship_engine::{Buoy, Controls, Order, Placement, SeaView, ShipId};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::approaches::Waters;
use super::weights::{Style, Weight};

/// In moves, for a ship that lies across its way: it needs its neighbours' room to turn.
const SWING: f32 = 4.0;

pub fn choose(style: &Style, controls: &Controls, random: &mut impl Rng) -> Vec<Order> {
    let orders =
        (!controls.is_zone_exposed()).then(|| choose_in_turn(style, controls.view(), random));
    orders.flatten().unwrap_or_else(|| controls.deal(random))
}

/// Carriers come last, so as to take no escort's lane. `None` if room runs out.
fn choose_in_turn(style: &Style, sea: &SeaView, random: &mut impl Rng) -> Option<Vec<Order>> {
    let mut position = sea.known_position().clone();
    let mut ships: Vec<_> = sea.unplaced().collect();
    ships.sort_by_key(|ship| sea.is_scout(ship.class));
    let place = |ship| position.place_seaworthy(ship, rank_places(ship, style, sea, random));
    ships.into_iter().map(place).collect()
}

/// Those that the style looks at come first, nearest to the fight first.
fn rank_places(
    ship: ShipId,
    style: &Style,
    sea: &SeaView,
    random: &mut impl Rng,
) -> Vec<Placement> {
    let approaches = Waters::new(sea, ship, &[]).approach(|place| is_in_the_fight(place, sea));
    let mut places: Vec<_> =
        Placement::list_in(sea.zone(sea.player()), ship.class.length()).collect();
    places.shuffle(random);
    let buoys = &sea.goals().buoys;
    let enemy_zone = sea.zone(sea.player().opponent());
    let rate = |&place: &Placement| {
        let spread: f32 = buoys.iter().map(|&buoy| place.head.distance(buoy)).sum();
        let cost = f32::from(approaches.count_moves(place))
            + style[Weight::Centring] * spread / buoys.len().max(1) as f32
            + if place.faces(enemy_zone) { 0.0 } else { SWING }
            + random.random::<f32>();
        cost.to_bits()
    };
    let count = places.len().min(style.places);
    places[..count].sort_by_cached_key(rate);
    places
}

/// At a buoy, or else in the enemy's zone.
fn is_in_the_fight(place: Placement, sea: &SeaView) -> bool {
    match sea.goals().buoys.as_slice() {
        [] => sea.zone(sea.player().opponent()).contains(place.head),
        buoys => buoys.iter().any(|&buoy| Buoy::is_near(place.area(), buoy)),
    }
}
