//! What a person soon finds: an escort to each buoy, each by the route with the best shots at what is seen.

use std::collections::VecDeque;

use battleship_engine::{
    Buoy, Cell, CellMap, Controls, Order, Part, Passage, Placement, SailingRoute, SeaView, ShipId,
    Warship,
};

/// Against 3 for a shot at a cannon.
const MOVE_TO_BUOY: f32 = 0.8;
const ARRIVAL: f32 = 2.0;
const FURTHEST: u8 = 16;

pub fn give_orders(controls: &mut Controls) {
    let escorts = controls.view().ships().into_iter().filter(|ship| !ship.is_scout);
    let buoys = controls.view().goals().buoys.clone();
    for escort in escorts.rev() {
        let count_moves = |&&buoy: &&Cell| count_moves(escort.placement(), buoy, controls.view());
        let Some(&post) = buoys.iter().min_by_key(count_moves) else { return };
        while let Some(order) = choose_order(escort.id, post, controls.view())
            && controls.attempt(order) == Ok(Passage::Clear)
        {}
    }
}

fn choose_order(id: ShipId, post: Cell, sea: &SeaView) -> Option<Order> {
    let ship = sea.ships().into_iter().find(|ship| ship.id == id)?;
    let rate = |route: SailingRoute| {
        let targets = choose_targets(ship, &route, sea);
        let station = match count_moves(route.end(), post, sea) {
            0 => ARRIVAL,
            moves => -MOVE_TO_BUOY * f32::from(moves),
        };
        (station + targets.iter().map(|(_, worth)| worth).sum::<f32>(), route, targets)
    };
    let plans = sea.list_routes(ship).into_iter().rev().map(rate);
    let (_, route, targets) = plans.max_by(|left, right| left.0.total_cmp(&right.0))?;
    match targets.into_iter().find(|&(target, _)| ship.reaches(target)) {
        Some((target, _)) => Some(sea.mode().phrase_shot(id, target)),
        None => Some(Order::Move { ship: id, manoeuvre: *route.manoeuvres().first()? }),
    }
}

fn choose_targets(ship: Warship, route: &SailingRoute, sea: &SeaView) -> Vec<(Cell, f32)> {
    let stops = route.stops().chain([ship.placement()]);
    let near = sea
        .intact_contacts()
        .filter(|contact| stops.clone().any(|stop| ship.reaches_from(stop, contact.cell)));
    let mut targets: Vec<_> = near.map(|contact| (contact.cell, value(contact.part))).collect();
    targets.sort_by(|left, right| right.1.total_cmp(&left.1));
    targets.truncate(ship.count_shots_after(route).into());
    targets
}

fn value(part: Part) -> f32 {
    match part {
        Part::Cannon => 3.0,
        Part::Engine => 1.5,
        _ => 1.2,
    }
}

/// Past the reefs, as if no ship were in the way.
fn count_moves(from: Placement, buoy: Cell, sea: &SeaView) -> u8 {
    let mut visits = CellMap::<[bool; 4]>::new(sea.bounds());
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((place, moves)) = queue.pop_front() {
        if Buoy::is_near(place.area(), buoy) {
            return moves;
        }
        for next in sea.steering().list_successors(place) {
            if sea.is_open_water(next) && !visits.get(next.head)[next.heading as usize] {
                visits.change(next.head, |visits| visits[next.heading as usize] = true);
                queue.push_back((next, moves + 1));
            }
        }
    }
    FURTHEST
}
