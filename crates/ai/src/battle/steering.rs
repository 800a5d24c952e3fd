//! Which route a ship takes this turn: what it could hit and find on the way, against what could
//! hit it where it ends.

use battleship_engine::{Area, Cell, Order, Placement, Route, ShipClass, Warship};
use rand::{Rng, RngExt};

use super::course::Course;
use super::estimate::{CANNON_WORTH, Threat, ThreatKind, measure, value_cannon};
use super::passages::Passages;
use super::situation::{Situation, pick_best};
use super::skill::Skill;
use super::tune;

/// A part that is expected to gain less is no reason to steer.
const LEAST_TARGET: f64 = 0.3;
/// What it costs never to move again.
const DEAD_END_LOSS: f64 = 2.0 * CANNON_WORTH;
/// How near another cannon must be to avenge a ship.
const SUPPORT_DISTANCE: u8 = 6;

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
        let rate = |route: Route| {
            let prospect = self.survey(&route);
            let whim = random.random_range(0.0..tune("whim", 0.1));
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
    fn fire_before_moving(&self, route: &Route, prospect: &Prospect) -> Option<Order> {
        let Situation { view, estimate, .. } = self.situation;
        let can_wait = |target| {
            !estimate.is_current(target)
                && route.stops().any(|stop| self.ship.reaches_from(stop, target))
        };
        let targets = prospect.strikes.iter().map(|&(target, _)| target);
        let mut shots = targets
            .filter(|&target| self.ship.reaches(target) && !can_wait(target))
            .map(|target| view.mode().phrase_shot(self.ship.id, target));
        shots.find(|&shot| view.check(shot).is_ok())
    }

    fn list_routes(&self) -> Vec<Route> {
        let Situation { view, memory, skill, estimate, .. } = self.situation;
        let moves_spared = usize::from(*skill == Skill::Basic);
        let most_moves = usize::from(self.ship.moves_left).saturating_sub(moves_spared);
        let is_free = |stop: Placement| {
            !memory.this_turn.blocked.contains(&stop)
                && !stop.cells().any(|cell| estimate.obstacles.get(cell))
        };
        let mut routes = view.list_routes(self.ship);
        routes.retain(|route| route.manoeuvres().len() <= most_moves && route.stops().all(is_free));
        routes
    }

    fn list_strikes(&self, route: &Route) -> Vec<(Cell, f64)> {
        let stops = route.stops().chain([self.ship.placement()]);
        let in_reach =
            self.targets.iter().copied().filter(|&(target, _)| {
                stops.clone().any(|stop| self.ship.reaches_from(stop, target))
            });
        in_reach.take(self.situation.count_shots(self.ship)).collect()
    }

    /// The last shot is kept for what may be found, if that promises more than its target.
    fn survey(&self, route: &Route) -> Prospect {
        let (mut strikes, findings) = (self.list_strikes(route), self.rate_findings(route));
        let shots = self.situation.count_shots(self.ship);
        if strikes.len() == shots && strikes.pop_if(|(_, worth)| *worth < findings).is_none() {
            return Prospect { strikes, findings: findings * tune("info", 0.3) };
        }
        Prospect { strikes, findings }
    }

    /// What is found out of the cannon's range is left to the rest of the fleet.
    fn rate_findings(&self, route: &Route) -> f64 {
        let stops: Vec<_> = route.stops().filter(|_| self.situation.is_fit(self.ship)).collect();
        let (radar, mut findings, info) = (self.ship.radar_range(), 0.0, tune("info", 0.3));
        for (index, stop) in stops.iter().enumerate() {
            let (earlier, later) = stops.split_at(index);
            for cell in Area::around(stop.head, radar.into()).cells() {
                let is_seen_from = |stop: &Placement| stop.head.is_within(radar, cell);
                if is_seen_from(stop) && !earlier.iter().any(is_seen_from) {
                    let is_in_reach = later.iter().any(|&stop| self.ship.reaches_from(stop, cell));
                    let share = if is_in_reach { 1.0 } else { info };
                    findings += share * self.situation.estimate.unseen.get(cell);
                }
            }
        }
        findings
    }

    fn rate_losses(&self, route: &Route, prospect: &Prospect, course: &Course) -> f64 {
        let is_rover = self.ship.range.is_some() || self.ship.id.class != ShipClass::Carrier;
        let moves = course.measure_from(route.end()).or(course.measure_from(self.ship.placement()));
        let delay = if is_rover { tune("urge", 0.25) * moves.unwrap_or(0.0) } else { 0.0 };
        let is_wary = self.situation.skill == Skill::Best;
        delay + if is_wary { self.rate_exposure(route, prospect) } else { 0.0 }
    }

    fn rate_jams(&self, route: &Route, passages: &Passages, course: &Course) -> f64 {
        let (end, find_bow) = (route.end(), |place: Placement| place.head.step(place.heading, 1));
        let starts = [self.ship.placement()].into_iter().chain(route.stops());
        let risk: f64 =
            starts.zip(route.stops()).map(|(from, to)| passages.rate_risk(from, to)).sum();
        let others = self
            .situation
            .ships
            .iter()
            .filter(|other| other.id != self.ship.id && other.has_cannon());
        let hindered =
            others.filter(|other| end.area().grow(1, 1).contains(find_bow(other.placement())));
        let courtesy = self.situation.measure_patience(tune("court", 5.0));
        let loss = match course.measure_from(end) {
            None => tune("dead", 20.0),
            Some(_) if course.is_last_stand || passages.can_leave(end) => 0.0,
            Some(_) => courtesy * tune("wait", 3.0),
        };
        loss + tune("nose", 30.0) * risk + courtesy * tune("hinder", 2.0) * hindered.count() as f64
    }

    /// What the enemy's next turn is expected to cost the ship.
    fn rate_exposure(&self, route: &Route, prospect: &Prospect) -> f64 {
        let Situation { view, memory, estimate, .. } = self.situation;
        let (end, wariness) = (route.end(), self.situation.measure_patience(tune("patience", 8.0)));
        let (stops, fog): (Vec<_>, _) = (route.stops().collect(), tune("fog", 1.0));
        let spread = tune("spread", 7.0);
        let weigh = |threat: &Threat| {
            let danger = threat.chance * rate_danger(threat, end.cannon(), spread);
            match threat.kind {
                _ if prospect.strikes.iter().any(|&(target, _)| target == threat.cannon) => 0.0,
                ThreatKind::Unseen if self.would_find(&stops, threat.cannon) => 0.15 * danger,
                ThreatKind::Unseen => danger * fog,
                _ => danger,
            }
        };
        let is_found_out = memory.this_turn.found_out.contains(&end);
        let danger =
            estimate.threats.iter().map(weigh).sum::<f64>() + 0.3 * f64::from(is_found_out);
        let stake = match self.ship.has_cannon() {
            true => value_cannon(end.length, view),
            false => CANNON_WORTH / 5.0,
        };
        let share = if self.is_supported(end) { tune("support", 0.8) } else { 1.0 };
        tune("caution", 1.0) * wariness * share * stake * danger / (1.0 + danger / 2.0)
    }

    fn would_find(&self, stops: &[Placement], cannon: Cell) -> bool {
        let radar = self.ship.radar_range();
        self.ship.shots_left > 0
            && stops.iter().any(|&stop| {
                stop.head.is_within(radar, cannon) && self.ship.reaches_from(stop, cannon)
            })
    }

    fn is_supported(&self, place: Placement) -> bool {
        self.situation.ships.iter().any(|other| {
            other.id != self.ship.id
                && other.has_cannon()
                && other.cannon().is_within(SUPPORT_DISTANCE, place.cannon())
        })
    }
}

impl Prospect {
    fn gain(&self) -> f64 {
        add_up(&self.strikes) + tune("explore", 1.0) * self.findings
    }
}

fn add_up(targets: &[(Cell, f64)]) -> f64 {
    targets.iter().map(|(_, worth)| worth).sum()
}

/// The chance that a cannon which is there hits a cell in its next turn.
fn rate_danger(threat: &Threat, cell: Cell, spread: f64) -> f64 {
    match measure(threat.cannon, cell) - threat.range {
        ..=0.0 => 0.9,
        _ if threat.kind == ThreatKind::Stopped => 0.0,
        gap => 0.7 * (1.0 - gap / spread).max(0.0).powi(2),
    }
}
