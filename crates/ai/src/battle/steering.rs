//! Which route a ship takes this turn: what it could hit and find on the way, against what could
//! hit it where it ends.

use battleship_engine::{Area, Cell, Order, Placement, SailingRoute, ShipClass, Warship};
use rand::{Rng, RngExt};

use super::course::Course;
use super::estimate::CANNON_WORTH;
use super::exposure::Exposure;
use super::passages::Passages;
use super::situation::{Situation, pick_best};
use super::skill::Skill;

/// A part that is expected to gain less is no reason to steer.
const LEAST_TARGET: f64 = 0.3;
/// What a move nearer to the goal gains.
const MOVE_WORTH: f64 = 0.8;
/// The share of their worth that counts: of parts that may be found, and of those among them that
/// are left to the rest of the fleet.
const IF_UNSEEN: f64 = 0.4;
const IF_OUT_OF_REACH: f64 = 0.3;
const DEAD_END_LOSS: f64 = 30.0 * CANNON_WORTH;
/// For each ship that would wait for ever, and for each that would have to wait.
const DEADLOCK_LOSS: f64 = 3.0 * CANNON_WORTH;
const HINDRANCE_LOSS: f64 = 5.0;
const HINDRANCE_PATIENCE: f64 = 30.0;
/// Routes that are nearly as good are chosen by chance.
const WHIM: f64 = 0.1;

/// One ship, and what it weighs its routes by.
pub struct Helm<'turn> {
    situation: &'turn Situation<'turn>,
    ship: Warship,
    /// Parts that have been seen or inferred, best first.
    targets: Vec<(Cell, f64)>,
}

/// What a route would bring.
struct Prospect {
    /// The targets to spend shots on.
    strikes: Vec<(Cell, f64)>,
    /// The worth of what the radar is expected to find.
    findings: f64,
}

impl<'turn> Helm<'turn> {
    pub fn new(ship: Warship, situation: &'turn Situation) -> Self {
        let traced = situation.estimate.traced.iter();
        let mut targets: Vec<_> = traced.filter(|&(_, worth)| worth >= LEAST_TARGET).collect();
        targets.sort_by(|left, right| right.1.total_cmp(&left.1));
        Self { situation, ship, targets }
    }

    /// Ships that can strike go first, and then those with the most to find. The rest can then use
    /// what was found.
    pub fn rate_urgency(&self) -> f64 {
        let routes = self.list_routes();
        let strikes = routes.iter().map(|route| add_up(&self.list_strikes(route)));
        let nearby = Area::around(self.ship.cannon(), 5).cells();
        let findings: f64 = nearby.map(|cell| self.situation.estimate.hidden_worth(cell)).sum();
        strikes.fold(0.0, f64::max) + findings / 100.0
    }

    /// The first shot or move of the best route. `None` if the ship is best left as it is.
    pub fn choose_order(&self, course: &Course, random: &mut impl Rng) -> Option<Order> {
        let passages = Passages::new(self.ship, self.situation);
        let rate = |route: SailingRoute| {
            let prospect = self.survey(&route);
            let whim = random.random_range(0.0..WHIM);
            let score = prospect.gain()
                - self.rate_losses(&route, &prospect, course)
                - self.rate_jams(&route, &passages, course)
                + whim;
            ((route, prospect), score)
        };
        let rated: Vec<_> = self.list_routes().into_iter().map(rate).collect();
        let ((route, prospect), _) = pick_best(rated, random)?;
        let first_move = route
            .manoeuvres()
            .first()
            .map(|&manoeuvre| Order::Move { ship: self.ship.id, manoeuvre });
        self.fire_before_moving(&route, &prospect).or(first_move)
    }

    /// A target that is only inferred waits while the route may yet bring it into sight.
    fn fire_before_moving(&self, route: &SailingRoute, prospect: &Prospect) -> Option<Order> {
        let Situation { view, estimate, .. } = self.situation;
        let can_wait = |target| {
            !estimate.is_current(target)
                && route.stops().any(|stop| self.ship.reaches_from(stop, target))
        };
        let mut shots = prospect
            .list_targets()
            .filter(|&target| self.ship.reaches(target) && !can_wait(target))
            .map(|target| view.mode().phrase_shot(self.ship.id, target));
        shots.find(|&shot| view.check(shot).is_ok())
    }

    fn list_routes(&self) -> Vec<SailingRoute> {
        let Situation { view, memory, estimate, .. } = self.situation;
        let is_free = |stop: Placement| {
            !memory.this_turn.blocked.contains(&stop)
                && !stop.cells().any(|cell| estimate.obstacles.get(cell))
        };
        let mut routes = view.list_routes(self.ship);
        routes.retain(|route| route.stops().all(is_free));
        routes
    }

    fn list_strikes(&self, route: &SailingRoute) -> Vec<(Cell, f64)> {
        let stops = route.stops().chain([self.ship.placement()]);
        let in_reach =
            self.targets.iter().copied().filter(|&(target, _)| {
                stops.clone().any(|stop| self.ship.reaches_from(stop, target))
            });
        in_reach.take(self.situation.count_shots(self.ship)).collect()
    }

    /// The last shot is kept for what may be found, if that promises more than its target.
    fn survey(&self, route: &SailingRoute) -> Prospect {
        let mut strikes = self.list_strikes(route);
        let findings = self.rate_findings(route);
        let shots = self.situation.count_shots(self.ship);
        if strikes.len() == shots && strikes.pop_if(|(_, worth)| *worth < findings).is_none() {
            return Prospect { strikes, findings: findings * IF_OUT_OF_REACH };
        }
        Prospect { strikes, findings }
    }

    /// What is found out of the cannon's range is left to the rest of the fleet.
    fn rate_findings(&self, route: &SailingRoute) -> f64 {
        let stops: Vec<_> = route.stops().filter(|_| self.situation.is_fit(self.ship)).collect();
        let radar = self.ship.radar_range();
        let mut findings = 0.0;
        for (index, stop) in stops.iter().enumerate() {
            let (earlier, later) = stops.split_at(index);
            for cell in Area::around(stop.head, radar.into()).cells() {
                let is_seen_from = |stop: &Placement| stop.head.is_within(radar, cell);
                if is_seen_from(stop) && !earlier.iter().any(is_seen_from) {
                    let is_in_reach = later.iter().any(|&stop| self.ship.reaches_from(stop, cell));
                    let share = if is_in_reach { 1.0 } else { IF_OUT_OF_REACH };
                    findings += share * self.situation.estimate.unseen.get(cell);
                }
            }
        }
        findings
    }

    fn rate_losses(&self, route: &SailingRoute, prospect: &Prospect, course: &Course) -> f64 {
        let is_rover = self.ship.range.is_some() || self.ship.id.class != ShipClass::Carrier;
        let moves = course.measure_from(route.end()).or(course.measure_from(self.ship.placement()));
        let delay = if is_rover { MOVE_WORTH * moves.unwrap_or(0.0) } else { 0.0 };
        if self.situation.skill < Skill::Best {
            return delay;
        }
        let targets: Vec<_> = prospect.list_targets().collect();
        delay + Exposure { situation: self.situation, ship: self.ship }.rate(route, &targets)
    }

    fn rate_jams(&self, route: &SailingRoute, passages: &Passages, course: &Course) -> f64 {
        let starts = [self.ship.placement()].into_iter().chain(route.stops());
        let risk: f64 =
            starts.zip(route.stops()).map(|(from, to)| passages.rate_risk(from, to)).sum();
        let loss = match course.measure_from(route.end()) {
            None => DEAD_END_LOSS,
            Some(_) if course.is_last_stand => 0.0,
            Some(_) => DEADLOCK_LOSS * passages.count_deadlocked(route.end()) as f64,
        };
        MOVE_WORTH * risk + loss + self.rate_hindrance(route.end())
    }

    /// A gun that lies bow to another ship is stopped for good if that one is.
    fn rate_hindrance(&self, place: Placement) -> f64 {
        let is_held_up = |gun: Warship, from: Placement, obstacle: Placement| {
            gun.has_cannon() && obstacle.clearance().contains(from.head.step(from.heading, 1))
        };
        let others = self.situation.list_others(self.ship);
        let cases = others.flat_map(|&other| {
            [
                is_held_up(other, other.placement(), place),
                is_held_up(self.ship, place, other.placement()),
            ]
        });
        let hindered = cases.filter(|&is_hindered| is_hindered).count();
        HINDRANCE_LOSS * self.situation.measure_patience(HINDRANCE_PATIENCE) * hindered as f64
    }
}

impl Prospect {
    fn list_targets(&self) -> impl Iterator<Item = Cell> {
        self.strikes.iter().map(|&(target, _)| target)
    }

    fn gain(&self) -> f64 {
        add_up(&self.strikes) + IF_UNSEEN * self.findings
    }
}

fn add_up(targets: &[(Cell, f64)]) -> f64 {
    targets.iter().map(|(_, worth)| worth).sum()
}
