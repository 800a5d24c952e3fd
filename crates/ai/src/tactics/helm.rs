//! Which route one ship takes, and where on it it fires.

use battleship_engine::{Area, Cell, Order, Placement, SailingRoute, SeaView, Warship};
use rand::{Rng, RngExt};

use super::danger::{Forecast, Prospect};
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
    pub danger: &'turn dyn Forecast,
}

/// Remembers a value for each of a few keys.
struct Memo<Key>(Vec<(Key, f32)>);

impl Helm<'_> {
    /// The first shot or move of the best plan. `None` if the ship is best left as it is.
    pub fn choose_order(&self, random: &mut impl Rng) -> Option<Order> {
        let fleet = self.sea.ships();
        let Self { ship, sea, style, .. } = *self;
        let [mut finds, mut stations] = [Memo(Vec::new()), Memo(Vec::new())];
        let mut losses = Memo(Vec::new());
        let rate = |route: SailingRoute| {
            let end = route.end();
            let stops = self.list_firing_stops(&route);
            let shots = self.count_shots(&route);
            let targets = self.choose_targets(&stops, shots);
            let discovery = stops
                .iter()
                .map(|&stop| finds.recall(stop, || self.add_up_finds(stop)))
                .fold(0.0, f32::max);
            let station = stations.recall(end, || {
                let risk = if sea.is_dead_end(end) { DEAD_END_LOSS } else { 0.0 };
                self.stations.rate(ship, end, &fleet, sea, style) + self.rate_pressure(end)
                    - risk
                    - self.stations.rate_hindrance(ship, end, &fleet, sea, style)
            });
            let prospect = Prospect { ship, end, targets: &targets, fleet: &fleet };
            let loss = losses.recall((end.cannon(), targets.clone()), || {
                self.danger.rate_loss(prospect, sea, style)
            });
            let effort =
                MOVE_COST * f32::from(route.cost()) + random.random_range(0.0..style[Weight::Whim]);
            let score = self.rate_shots(&targets, shots, discovery) + station - loss - effort;
            (score, route, stops, targets)
        };
        let plans =
            sea.list_routes(ship).into_iter().filter(|route| self.is_likely_clear(route)).map(rate);
        let (_, route, stops, targets) = plans.max_by(|left, right| left.0.total_cmp(&right.0))?;
        let first_move =
            route.manoeuvres().first().map(|&manoeuvre| Order::Move { ship: ship.id, manoeuvre });
        self.fire_before_moving(&stops, &targets).or(first_move)
    }

    fn is_likely_clear(&self, route: &SailingRoute) -> bool {
        route.stops().all(|stop| {
            self.targets.obstacles.iter().all(|&cell| !stop.area().grow(1, 1).contains(cell))
        })
    }

    /// From where it lies now.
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

    fn count_shots(&self, route: &SailingRoute) -> usize {
        self.ship
            .shots_left
            .min(self.ship.actions_left.map_or(u8::MAX, |actions| actions - route.cost()))
            .into()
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

    /// What it could fire at in its next turn, after one move at most.
    fn rate_pressure(&self, end: Placement) -> f32 {
        let Some(range) = self.ship.range.filter(|_| self.sea.is_gun(self.ship.ship)) else {
            return 0.0;
        };
        let is_near = |&&(target, _): &&(Cell, f32)| {
            end.cannon().distance_squared(target) <= u64::from(range + 1).pow(2)
        };
        let near = self.targets.ranked.iter().filter(is_near).take(2);
        self.style[Weight::Pressure] * near.map(|(_, worth)| worth).sum::<f32>()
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

impl<Key: PartialEq> Memo<Key> {
    fn recall(&mut self, key: Key, compute: impl FnOnce() -> f32) -> f32 {
        if let Some(&(_, value)) = self.0.iter().find(|(known, _)| *known == key) {
            return value;
        }
        let value = compute();
        self.0.push((key, value));
        value
    }
}
