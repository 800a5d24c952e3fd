//! Which route one ship takes, and where on it it fires.

use battleship_engine::{Area, Cell, Order, Placement, SailingRoute, SeaView, Warship};
use rand::{Rng, RngExt};

use super::forecast::{Forecast, Prospect};
use super::stations::Stations;
use super::targets::Targets;
use super::weights::{Style, Weight};

/// So that no move is made for nothing.
const MOVE_COST: f32 = 0.04;
const DEAD_END_LOSS: f32 = 5.0;

pub struct Helm<'turn> {
    pub ship: Warship,
    pub sea: &'turn SeaView,
    pub style: &'turn Style,
    pub targets: &'turn Targets,
    pub stations: &'turn Stations,
    pub forecast: &'turn dyn Forecast,
}

/// One way to spend the ship's turn.
struct Plan {
    route: SailingRoute,
    /// Where it may fire, from where it lies now.
    stops: Vec<Placement>,
    targets: Vec<(Cell, f32)>,
    worth: f32,
}

/// Remembers a value for each of a few places.
#[derive(Default)]
struct Memo(Vec<(Placement, f32)>);

impl Helm<'_> {
    /// The first shot or move of the best plan. `None` if the ship is best left as it is.
    pub fn choose_order(&self, random: &mut impl Rng) -> Option<Order> {
        let fleet = self.sea.ships();
        let mut plans = shortlist(self.list_plans(&fleet, random), self.forecast.count_plans());
        if plans.len() > 1 {
            for Plan { route, targets, worth, .. } in &mut plans {
                *worth += self.forecast.rate(Prospect {
                    ship: self.ship,
                    end: route.end(),
                    targets,
                    fleet: &fleet,
                });
            }
        }
        let Plan { route, stops, targets, .. } =
            plans.into_iter().max_by(|left, right| left.worth.total_cmp(&right.worth))?;
        let first_move = route
            .manoeuvres()
            .first()
            .map(|&manoeuvre| Order::Move { ship: self.ship.id, manoeuvre });
        self.fire_before_moving(&stops, &targets).or(first_move)
    }

    /// Each is rated by its shots and by where it ends. The first is to stay.
    fn list_plans(&self, fleet: &[Warship], random: &mut impl Rng) -> Vec<Plan> {
        let mut finds = Memo::default();
        let mut places = Memo::default();
        let draft = |route: SailingRoute| {
            let stops = self.list_firing_stops(&route);
            let shots = self.ship.count_shots_after(&route).into();
            let targets = self.choose_targets(&stops, shots);
            let discovery = stops
                .iter()
                .map(|&stop| finds.recall(stop, || self.add_up_finds(stop)))
                .fold(0.0, f32::max);
            let place = places.recall(route.end(), || self.rate_place(route.end(), fleet));
            let effort =
                MOVE_COST * f32::from(route.cost()) + random.random_range(0.0..self.style.whim);
            let worth = self.rate_shots(&targets, shots, discovery) + place - effort;
            Plan { route, stops, targets, worth }
        };
        let routes = self.sea.list_routes(self.ship).into_iter();
        routes.filter(|route| self.is_likely_clear(route)).map(draft).collect()
    }

    fn rate_place(&self, end: Placement, fleet: &[Warship]) -> f32 {
        let Self { ship, sea, style, stations, .. } = *self;
        let risk = if sea.is_dead_end(end) { DEAD_END_LOSS } else { 0.0 };
        stations.rate(ship, end, fleet, sea, style)
            - risk
            - stations.rate_hindrance(ship, end, fleet, sea, style)
    }

    fn is_likely_clear(&self, route: &SailingRoute) -> bool {
        route
            .stops()
            .all(|stop| self.targets.obstacles.iter().all(|&cell| !stop.clearance().contains(cell)))
    }

    fn list_firing_stops(&self, route: &SailingRoute) -> Vec<Placement> {
        let ship = self.ship;
        let moves_made = self.sea.count_moves(ship.ship) - ship.moves_left;
        let has_shot = ship.shots_left > 0 && !ship.is_scout && self.sea.is_deployed();
        let count = (1 + usize::from(self.style.longest_dash)).saturating_sub(moves_made.into());
        [ship.placement()]
            .into_iter()
            .chain(route.stops())
            .take(if has_shot { count } else { 0 })
            .collect()
    }

    fn choose_targets(&self, stops: &[Placement], shots: usize) -> Vec<(Cell, f32)> {
        let is_in_reach = |&(target, _): &(Cell, f32)| {
            stops.iter().any(|&stop| self.ship.reaches_from(stop, target))
        };
        self.targets.ranked.iter().copied().filter(is_in_reach).take(shots).collect()
    }

    /// The worth of what the radar may find from a place, in range of the cannon.
    fn add_up_finds(&self, stop: Placement) -> f32 {
        let radar = self.ship.radar_range();
        let cells = Area::around(stop.head, radar.into()).cells();
        let in_reach = cells
            .filter(|&cell| stop.head.is_within(radar, cell) && self.ship.reaches_from(stop, cell));
        in_reach.map(|cell| self.targets.hidden.get(cell)).sum()
    }

    /// The last shot goes to what is found, if that promises more than its target.
    fn rate_shots(&self, targets: &[(Cell, f32)], shots: usize, finds: f32) -> f32 {
        let discovery = self.style[Weight::Discovery] * finds.min(self.style[Weight::Cannon]);
        let total: f32 = targets.iter().map(|(_, worth)| worth).sum();
        let Some(last) = shots.checked_sub(1) else { return 0.0 };
        total + (discovery - targets.get(last).map_or(0.0, |&(_, worth)| worth)).max(0.0)
    }

    /// A target that is only guessed at waits while the route may yet bring it into sight.
    fn fire_before_moving(&self, stops: &[Placement], targets: &[(Cell, f32)]) -> Option<Order> {
        let can_wait = |target| {
            self.targets.hidden.get(target) > 0.0
                && stops.iter().skip(1).any(|&stop| self.ship.reaches_from(stop, target))
        };
        let &(target, _) =
            targets.iter().find(|&&(target, _)| self.ship.reaches(target) && !can_wait(target))?;
        Some(self.sea.mode().phrase_shot(self.ship.id, target))
    }
}

impl Memo {
    fn recall(&mut self, key: Placement, compute: impl FnOnce() -> f32) -> f32 {
        if let Some(&(_, value)) = self.0.iter().find(|(known, _)| *known == key) {
            return value;
        }
        let value = compute();
        self.0.push((key, value));
        value
    }
}

/// The first plan, and the best of the others that differ in where they end or what they fire at.
fn shortlist(mut plans: Vec<Plan>, count: usize) -> Vec<Plan> {
    plans[1..].sort_by(|left, right| right.worth.total_cmp(&left.worth));
    let mut kept: Vec<Plan> = Vec::new();
    for plan in plans {
        let is_alike = |other: &Plan| {
            other.route.end() == plan.route.end()
                && other.targets == plan.targets
                && other.worth >= plan.worth
        };
        if kept.len() < count && !kept.iter().any(is_alike) {
            kept.push(plan);
        }
    }
    kept
}
