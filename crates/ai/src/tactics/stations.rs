//! Where each ship is wanted: at a buoy, in its haven, or near the enemy.

use std::iter::zip;

use battleship_engine::{Area, Buoy, Cell, Placement, SeaView, ShipId, Tracker, Warship};

use super::approaches::{Approaches, Waters};
use super::chances::gather;
use super::posts::{Candidate, assign_posts, must_take};
use super::targets::Targets;
use super::weights::{Style, Weight};

/// For a move towards the haven, and for arriving.
const ESCAPE_MOVE: f32 = 1.5;
const ESCAPE: f32 = 100.0;
/// For a cell nearer to the enemy, where there is no buoy to go to.
const HUNTING: f32 = 0.45;
/// How far an escort may be from a flagship that it guards, and the cost of each further cell.
const GUARDING_DISTANCE: f32 = 4.0;
const STRAYING: f32 = 0.6;
/// An enemy part this near to a buoy may belong to a ship that mans it.
const POST_RADIUS: u8 = 4;
/// How far inside its planes' range a carrier keeps the fight.
const PLANE_MARGIN: f32 = 2.0;

pub struct Stations {
    fleet: Vec<Station>,
    /// Where the enemy's ships are likeliest to be, with the chance of each place.
    enemies: Vec<(Cell, f32)>,
}

struct Station {
    ship: ShipId,
    buoys: Vec<Approaches>,
    /// Which of those it is sent to.
    post: usize,
    haven: Option<Approaches>,
    /// For each buoy that must be taken, to where it can fire at the enemy there.
    attacks: Vec<Option<Approaches>>,
}

impl Stations {
    pub fn new(sea: &SeaView, tracker: &Tracker, style: &Style) -> Self {
        let flagship = sea.goals().flagships[sea.player().opponent()];
        let quarry = tracker
            .guesses()
            .iter()
            .filter(|guess| flagship.is_none_or(|ship| ship.class == guess.class()));
        let enemies = quarry.filter(|guess| guess.is_worth_counting());
        let ships = sea.ships();
        let targets = Targets::new(sea, tracker, style);
        let open_station = |&ship: &Warship| Station::new(ship, &targets, sea);
        let fleet: Vec<_> = ships.iter().map(open_station).collect();
        let apply = |(ship, station): (&Warship, &Station)| Candidate {
            ship: ship.ship,
            moves: station.buoys.iter().map(|buoy| buoy.count_moves(ship.placement())).collect(),
        };
        let candidates: Vec<_> = zip(&ships, &fleet).map(apply).collect();
        let posts = assign_posts(&candidates, sea, tracker, style);
        let enemies = gather(enemies.map(|guess| (guess.ship.placement().cannon(), guess.chance)));
        let mut stations = Self { fleet, enemies };
        stations.assign(posts);
        stations
    }

    /// The buoy of each ship, in the fleet's order.
    pub fn list_posts(&self) -> Vec<usize> {
        self.fleet.iter().map(|station| station.post).collect()
    }

    pub fn assign(&mut self, posts: Vec<usize>) {
        zip(&mut self.fleet, posts).for_each(|(station, post)| station.post = post);
    }

    /// The cost of lying in the way of the player's other ships.
    pub fn rate_hindrance(
        &self,
        ship: Warship,
        end: Placement,
        fleet: &[Warship],
        sea: &SeaView,
        style: &Style,
    ) -> f32 {
        let clearance = end.clearance();
        let is_held_up = |other: &&Warship| {
            let station = self.find(**other);
            let course = station.haven.as_ref().or(station.buoys.get(station.post));
            let mut way = course
                .into_iter()
                .flat_map(|course| course.trace(other.placement(), sea.steering()))
                .take(3);
            way.any(|place| clearance.overlaps(place.area()))
        };
        style[Weight::Hindrance]
            * fleet.iter().filter(|other| other.id != ship.id).filter(is_held_up).count() as f32
    }

    /// What it is worth that a ship ends the turn in a place. `fleet` is all of the player's.
    pub fn rate(
        &self,
        ship: Warship,
        end: Placement,
        fleet: &[Warship],
        sea: &SeaView,
        style: &Style,
    ) -> f32 {
        let station = self.find(ship);
        let count = |approaches: &Approaches| f32::from(approaches.count_moves(end));
        match &station.haven {
            Some(haven) if count(haven) == 0.0 => ESCAPE,
            Some(haven) => -ESCAPE_MOVE * count(haven),
            _ if sea.goals().flagships[sea.player()] == Some(ship.id) => 0.0,
            _ if ship.is_scout => -style[Weight::Lagging] * self.measure_lag(ship, end, sea),
            _ if sea.goals().buoys.is_empty() => {
                -HUNTING * self.measure_gap(end.cannon()) - rate_straying(end, fleet, sea)
            }
            _ => station.rate_post(end, fleet, sea, style),
        }
    }

    fn measure_lag(&self, carrier: Warship, end: Placement, sea: &SeaView) -> f32 {
        let range = f32::from(carrier.range.unwrap_or(u16::MAX)) - PLANE_MARGIN;
        let buoys = &sea.goals().buoys;
        let lags = buoys.iter().map(|&buoy| (end.cannon().distance(buoy) - range).max(0.0));
        match buoys.len() {
            0 => (self.measure_gap(end.cannon()) - range).max(0.0),
            count => lags.sum::<f32>() / count as f32,
        }
    }

    /// A mean distance to the enemy, in which near places count most.
    fn measure_gap(&self, from: Cell) -> f32 {
        let total: f32 = self.enemies.iter().map(|(_, chance)| chance).sum();
        let nearness: f32 =
            self.enemies.iter().map(|&(cell, chance)| chance / (3.0 + from.distance(cell))).sum();
        if total > 0.0 { total / nearness - 3.0 } else { 0.0 }
    }

    fn find(&self, ship: Warship) -> &Station {
        self.fleet
            .iter()
            .find(|station| station.ship == ship.id)
            .expect("a fleet gains no ship during a turn")
    }
}

impl Station {
    /// Any other buoy that it mans counts a little too.
    fn rate_post(&self, end: Placement, fleet: &[Warship], sea: &SeaView, style: &Style) -> f32 {
        let post = sea.buoys()[self.post];
        let crew = fleet
            .iter()
            .filter(|other| other.id != self.ship && Buoy::is_manned_by(other.ship, post.cell));
        let parts: u8 = crew.map(|other| other.ship.intact_parts()).sum();
        let is_relieved = parts > post.forces[sea.player().opponent()];
        let rate = |(buoy, approaches): (usize, &Approaches)| match (
            buoy == self.post,
            approaches.count_moves(end),
        ) {
            (true, 0) if is_relieved => style[Weight::Doubling],
            (true, 0) => style[Weight::Holding],
            (true, moves) => -style[Weight::Approach] * f32::from(moves),
            (false, 0) => style[Weight::Backing],
            (false, _) => 0.0,
        };
        let attack = self.attacks[self.post].as_ref().filter(|attack| attack.leads_from(end));
        let closing = attack.map_or(0.0, |attack| f32::from(attack.count_moves(end)));
        self.buoys.iter().enumerate().map(rate).sum::<f32>() - style[Weight::Closing] * closing
    }

    fn new(ship: Warship, targets: &Targets, sea: &SeaView) -> Self {
        let waters = &Waters::new(sea, ship.id, &targets.obstacles);
        let player = sea.player();
        let buoys = sea.goals().buoys.iter().filter(|_| Buoy::can_be_manned_by(ship.ship));
        let approach_haven = |area: Area| waters.approach(|place| area.contains(place.head));
        Self {
            ship: ship.id,
            post: 0,
            attacks: sea
                .buoys()
                .iter()
                .map(|&buoy| plan_attack(ship, buoy, waters, targets, sea))
                .collect(),
            buoys: buoys.map(|&buoy| waters.approach_buoy(buoy)).collect(),
            haven: sea.goals().havens[player]
                .filter(|_| sea.goals().can_escape(player, ship.id))
                .map(approach_haven),
        }
    }
}

/// A wrecked bow keeps a gun off the rest of its ship, so the way may lead round it.
fn plan_attack(
    ship: Warship,
    buoy: Buoy,
    waters: &Waters,
    targets: &Targets,
    sea: &SeaView,
) -> Option<Approaches> {
    let is_quarry =
        |cell: &Cell| targets.obstacles.contains(cell) && buoy.cell.is_within(POST_RADIUS, *cell);
    let quarry: Vec<_> = targets.ranked.iter().map(|&(cell, _)| cell).filter(is_quarry).collect();
    let can_attack = !quarry.is_empty() && sea.is_gun(ship.ship) && must_take(buoy, sea);
    can_attack
        .then(|| waters.approach(|place| quarry.iter().any(|&cell| ship.reaches_from(place, cell))))
}

fn rate_straying(end: Placement, fleet: &[Warship], sea: &SeaView) -> f32 {
    let flagship = fleet.iter().find(|ship| Some(ship.id) == sea.goals().flagships[sea.player()]);
    flagship.map_or(0.0, |ship| {
        STRAYING * (end.cannon().distance(ship.placement().head) - GUARDING_DISTANCE).max(0.0)
    })
}
