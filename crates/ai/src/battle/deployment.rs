//! Which of several random deployments to take.

use battleship_engine::{Controls, Order, Placement, SeaView, ShipClass};
use rand::Rng;

use super::estimate::find_enemy_zone;
use super::skill::Skill;

const DEALS: usize = 8;
/// Any greater distance from the enemy is as good, so that a carrier has no usual place.
const SAFE_DISTANCE: i64 = 7;

pub fn choose(controls: &Controls, skill: Skill, random: &mut impl Rng) -> Vec<Order> {
    let first = controls.deal(random);
    let view = controls.view();
    if skill < Skill::Best || first.len() < view.unplaced().count() {
        return first;
    }
    let deals = (1..DEALS).map(|_| controls.deal(random)).chain([first]);
    deals.max_by_key(|orders| rate(orders, view)).unwrap_or_default()
}

/// By the carrier that is worst off. One with a limited range leads the fleet, and any other hides.
fn rate(orders: &[Order], view: &SeaView) -> Option<i64> {
    let enemy_zone = find_enemy_zone(view);
    let measure_gap = |cell| enemy_zone.distance_squared(cell) as i64;
    let carriers = orders.iter().filter_map(|&order| match order {
        Order::Place { ship, head, heading } if ship.class == ShipClass::Carrier => {
            Some(Placement::new(head, heading, ship.class.length()))
        }
        _ => None,
    });
    let rate_place = |ship: Placement| match view.range(ShipClass::Carrier) {
        Some(_) => -measure_gap(ship.head) - measure_gap(ship.cannon()),
        None => measure_gap(ship.cannon()).min(SAFE_DISTANCE.pow(2)),
    };
    carriers.map(rate_place).min()
}
