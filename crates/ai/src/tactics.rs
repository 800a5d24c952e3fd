//! The computer in a battle that has goals, or in which ships turn tightly.

mod approaches;
mod chances;
mod danger;
mod deployment;
mod equilibrium;
mod forecast;
mod helm;
mod model;
mod playouts;
mod posts;
mod sortie;
mod stations;
mod targets;
pub mod weights;

use battleship_engine::{
    Controls, Mode, Order, Passage, SeaView, ShipClass, ShipId, Steering, Tracker, Warship,
};
use rand::rngs::SmallRng;
use rand::{Rng, RngExt, SeedableRng};

use self::danger::Danger;
use self::forecast::Forecast;
use self::helm::Helm;
use self::model::Theatre;
use self::playouts::Playouts;
use self::stations::Stations;
use self::targets::Targets;
use self::weights::{Foresight, Style, Weight};

/// What a plane must be expected to find, once the carrier has had its chance to sail.
const LEAST_FIND: f32 = 0.02;

/// Plays one turn.
pub struct Tactician<'turn> {
    style: &'turn Style,
    controls: &'turn mut Controls,
    tracker: Tracker,
    /// The ships that an unseen one has blocked, which stay where they are.
    held_up: Vec<ShipId>,
}

/// What a ship's orders depend on, beside the sea.
#[derive(Clone, Copy)]
struct Briefing<'turn> {
    stations: &'turn Stations,
    /// If the fight is played out.
    theatre: Option<&'turn Theatre<'turn>>,
    /// The ships that get their orders later.
    waiting: &'turn [ShipId],
}

impl<'turn> Tactician<'turn> {
    /// Whether this is a battle that it knows how to play.
    pub fn can_play(sea: &SeaView) -> bool {
        !sea.goals().is_empty() || (sea.steering() == Steering::Tight && Tracker::can_track(sea))
    }

    /// Places the missing ships.
    pub fn choose_places(style: &Style, controls: &Controls, random: &mut impl Rng) -> Vec<Order> {
        deployment::choose(style, controls, random)
    }

    /// Without a tracker, it knows only what it saw of the enemy's last turn.
    pub fn new(
        style: &'turn Style,
        controls: &'turn mut Controls,
        tracker: Option<Tracker>,
    ) -> Self {
        let tracker = tracker.unwrap_or_else(|| Tracker::new(controls.opening()));
        Self { style, controls, tracker, held_up: Vec::new() }
    }

    /// Planes go first, and then the short guns. What one ship finds can give another a new order.
    pub fn give_orders(mut self, random: &mut impl Rng) {
        let mut ships: Vec<_> = self.controls.view().ships().iter().map(|ship| ship.id).collect();
        ships.reverse();
        self.send_planes(self.style[Weight::LeastFind]);
        let opening = self.controls.view().clone();
        let mut stations = Stations::new(&opening, &self.tracker, self.style);
        let plays_out = self.style.foresight == Foresight::Playouts && !opening.buoys().is_empty();
        let theatre = plays_out.then(|| Theatre::new(&opening));
        if let Some(theatre) = &theatre {
            let playouts =
                Playouts::new(theatre, stations.list_posts(), &ships, &self.tracker, random);
            stations.assign(playouts.revise_posts(&opening.ships()));
        }
        for round in 0..2 {
            for (index, &ship) in ships.iter().enumerate() {
                let waiting = if round == 0 { &ships[index + 1..] } else { &[] };
                self.command(
                    ship,
                    Briefing { stations: &stations, theatre: theatre.as_ref(), waiting },
                    random,
                );
            }
            self.send_planes(LEAST_FIND);
        }
    }

    fn send_planes(&mut self, least_find: f32) {
        let has_plane = |ship: &Warship| ship.id.class == ShipClass::Carrier && ship.shots_left > 0;
        while self.controls.view().ships().iter().any(has_plane)
            && let Some((order, find)) =
                self.find_targets().choose_plane(self.controls.view(), self.style)
            && find > least_find
            && self.give(order)
        {}
    }

    /// The ship looks again after each order. Its playouts keep their luck, so that it keeps its plan.
    fn command(
        &mut self,
        id: ShipId,
        Briefing { stations, theatre, waiting }: Briefing,
        random: &mut impl Rng,
    ) {
        let seed = random.random();
        while let Some(ship) = self.find_active(id) {
            let Self { style, tracker, .. } = &*self;
            let sea = self.controls.view();
            let luck = &mut SmallRng::seed_from_u64(seed);
            let forecast: &dyn Forecast = match theatre.filter(|_| !ship.is_scout) {
                Some(theatre) => {
                    &Playouts::new(theatre, stations.list_posts(), waiting, tracker, luck)
                }
                None => &Danger::new(sea, style, tracker),
            };
            let helm = Helm { ship, sea, style, targets: &self.find_targets(), stations, forecast };
            if !helm.choose_order(random).is_some_and(|order| self.give(order)) {
                return;
            }
        }
    }

    /// In basic mode, whichever ship is asked first has the fleet's one shot.
    fn find_active(&self, id: ShipId) -> Option<Warship> {
        let sea = self.controls.view();
        let mut ship = sea.ships().into_iter().find(|ship| ship.id == id)?;
        if sea.mode() == Mode::Basic {
            ship.shots_left = sea.check(sea.mode().phrase_shot(id, ship.cannon())).is_ok().into();
        }
        if self.held_up.contains(&id) {
            ship.moves_left = 0;
        }
        (ship.moves_left > 0 || (ship.shots_left > 0 && !ship.is_scout)).then_some(ship)
    }

    fn find_targets(&self) -> Targets {
        Targets::new(self.controls.view(), &self.tracker, self.style)
    }

    /// Says whether it was accepted. One that the view would refuse is not given.
    fn give(&mut self, order: Order) -> bool {
        let outcome = self.controls.view().check(order).and_then(|()| self.controls.attempt(order));
        if let Ok(passage) = outcome {
            self.tracker.note_order(order, passage, self.controls.view());
        }
        if let (Order::Move { ship, .. }, Ok(Passage::Blocked)) = (order, outcome) {
            self.held_up.push(ship);
        }
        outcome.is_ok()
    }
}
