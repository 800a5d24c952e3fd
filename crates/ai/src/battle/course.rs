//! The long way to where a ship is wanted, over every position and heading.

use std::collections::HashSet;

use battleship_engine::{Area, Cell, CellMap, Placement, Warship};
use pathfinding::directed::dijkstra::dijkstra_reach;
use pathfinding::directed::strongly_connected_components::strongly_connected_components_from;

use super::estimate::measure_from_enemy_zone;
use super::passages::Passages;
use super::situation::Situation;

/// The search counts in whole parts of a move.
const PARTS_OF_A_MOVE: f64 = 16.0;
/// How many moves it is worth to reach water that is four times as rich.
const DETOUR: f64 = 20.0;
/// In moves, by which a dead end must beat every other goal.
const LAST_STAND_HANDICAP: f64 = 40.0;
const HIGHEST_HANDICAP: f64 = 5000.0;
/// Beyond this, a ship's surroundings are not weighed.
const WIDEST_LOOK: u16 = 7;

pub struct Course {
    /// For each head and heading, the moves to the best goal, plus a handicap for a poor goal.
    costs: CellMap<[Option<u32>; 4]>,
    /// Whether it leads into a dead end, because no other place is of nearly as much use.
    pub is_last_stand: bool,
    /// Those that it was plotted for.
    sure_targets: Vec<Cell>,
}

/// A place to sail to, and how many moves further off a perfect place could be and be as good.
type Goal = (Placement, f64);

impl Course {
    /// A ship heads for a distant enemy if there is one, for safety if it is disarmed, and else for
    /// the richest water that is near.
    pub fn plot(ship: Warship, situation: &Situation, distant_enemy: Option<Cell>) -> Self {
        let passages = Passages::new(ship, situation);
        // Ships never go astern, so some water can be entered but not left.
        let waters = strongly_connected_components_from(&ship.placement(), |&place| {
            passages.list_exits(place)
        });
        let places = waters.iter().flatten().copied();
        let widest = waters.iter().max_by_key(|water| water.len()).filter(|water| water.len() > 1);
        let open_sea: HashSet<_> = widest.into_iter().flatten().collect();
        let goals: Vec<_> = match distant_enemy {
            _ if !situation.is_fit(ship) => handicap_retreat(places, situation),
            Some(enemy) => places.map(|place| (place, place.head.distance(enemy).into())).collect(),
            None => handicap_search(places, ship, situation),
        };
        let (mut dead_ends, open): (Vec<_>, Vec<_>) =
            goals.into_iter().partition(|&(place, _)| !open_sea.contains(&place));
        dead_ends.retain(|&(place, _)| situation.can_strike_from(ship, place));
        let find_lowest = |goals: &[Goal]| goals.iter().map(|goal| goal.1).fold(f64::MAX, f64::min);
        let is_last_stand = find_lowest(&dead_ends) + LAST_STAND_HANDICAP < find_lowest(&open);
        let goals = if is_last_stand { dead_ends } else { open };
        let mut course = Self {
            costs: CellMap::new(situation.area),
            is_last_stand,
            sure_targets: situation.estimate.sure_targets.clone(),
        };
        course.spread_costs(&goals, &passages);
        course
    }

    /// Whether a part has been found or destroyed since it was plotted.
    pub fn is_outdated(&self, situation: &Situation) -> bool {
        self.sure_targets != situation.estimate.sure_targets
    }

    /// In moves. `None` if no goal can be reached from there.
    pub fn measure_from(&self, place: Placement) -> Option<f64> {
        let cost = self.costs.get(place.head)[place.heading as usize]?;
        Some(f64::from(cost) / PARTS_OF_A_MOVE)
    }

    /// Searches backwards from every goal at once.
    fn spread_costs(&mut self, goals: &[Goal], passages: &Passages) {
        let price = |(place, moves): Goal| (Some(place), (moves * PARTS_OF_A_MOVE) as u32);
        let list_earlier = |later: &Option<Placement>| -> Vec<_> {
            let Some(later) = *later else { return goals.iter().copied().map(price).collect() };
            let cost = 1.0 + passages.rate_waiting(later);
            let earlier = passages.list_entries(later);
            earlier.map(|place| price((place, cost + passages.rate_risk(place, later)))).collect()
        };
        let reached: Vec<_> = dijkstra_reach(&None, list_earlier).collect();
        for (place, cost) in reached.iter().filter_map(|step| Some((step.node?, step.total_cost))) {
            self.costs.change(place.head, |costs| costs[place.heading as usize] = Some(cost));
        }
    }
}

/// A place is rich in what has been traced within the cannon's range, and in what may be found
/// within the radar's. One a quarter as rich as the best is as good as one some moves further off.
fn handicap_search(
    places: impl Iterator<Item = Placement>,
    ship: Warship,
    situation: &Situation,
) -> Vec<Goal> {
    let Situation { area, estimate, .. } = situation;
    let range = ship.range.unwrap_or(WIDEST_LOOK).min(WIDEST_LOOK) as u8;
    let targets = add_up_within(range, &estimate.traced, *area);
    let sweep = if ship.has_radar() { ship.radar_range() } else { range };
    let findings = add_up_within(sweep, &estimate.unseen, *area);
    let rate = |place: Placement| {
        let lookout = if ship.has_radar() { place.head } else { place.cannon() };
        (place, targets.get(place.cannon()) + findings.get(lookout))
    };
    let riches: Vec<_> = places.map(rate).collect();
    let best = riches.iter().map(|&(_, worth)| worth).fold(f64::MIN_POSITIVE, f64::max);

    let handicap = |worth: f64| (DETOUR * (best / worth).sqrt()).min(HIGHEST_HANDICAP);
    riches.into_iter().map(|(place, worth)| (place, handicap(worth))).collect()
}

fn add_up_within(range: u8, worths: &CellMap<f64>, area: Area) -> CellMap<f64> {
    let mut totals = CellMap::<f64>::new(area);
    for (target, worth) in worths.iter().filter(|&(_, worth)| worth > 0.0) {
        let around = Area::around(target, range.into()).cells();
        for cell in around.filter(|cell| cell.is_within(range, target)) {
            totals.change(cell, |total| *total += worth);
        }
    }
    totals
}

fn handicap_retreat(places: impl Iterator<Item = Placement>, situation: &Situation) -> Vec<Goal> {
    let Situation { view, area, .. } = situation;
    let measure_gap = |cell| measure_from_enemy_zone(cell, view);
    let widest = area.cells().map(measure_gap).fold(0.0, f64::max);
    places.map(|place| (place, 2.0 * (widest - measure_gap(place.cannon())))).collect()
}
