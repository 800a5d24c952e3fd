//! Which of several random deployments to take.

use battleship_engine::{BattleView, Controls, Order, Placement, ShipClass};
use rand::Rng;

use super::skill::Skill;

const DEALS: usize = 8;
/// Any greater distance from the enemy is as good, so that a carrier has no usual place.
const SAFE_DISTANCE: u64 = 7;

pub fn choose(controls: &Controls, skill: Skill, random: &mut impl Rng) -> Vec<Order> {
    let (first, view) = (controls.deal(random), controls.view());
    if skill < Skill::Best || first.len() < view.unplaced().count() {
        return first;
    }
    let deals = (1..DEALS).map(|_| controls.deal(random)).chain([first]);
    deals.max_by_key(|orders| rate(orders, view)).unwrap_or_default()
}

/// First the shelter of the most exposed carrier, and then how many ships face the enemy.
fn rate(orders: &[Order], view: &BattleView) -> (Option<u64>, usize) {
    let enemy_zone = view.zone(view.player().opponent());
    let measure_gap = |cell| enemy_zone.clamp(cell).distance_squared(cell);
    let ships = orders.iter().filter_map(|&order| match order {
        Order::Place { ship, head, heading } => {
            Some(Placement::new(head, heading, ship.class.length()))
        }
        _ => None,
    });
    let carriers = ships.clone().filter(|ship| ship.length == ShipClass::Carrier.length());
    let shelters = carriers.map(|ship| measure_gap(ship.cannon()).min(SAFE_DISTANCE.pow(2)));
    let facing = ships.filter(|ship| measure_gap(ship.head) < measure_gap(ship.cannon()));
    (shelters.min(), facing.map(|ship| usize::from(ship.length)).sum())
}
