//! The computer in a battle that has goals, or in which ships turn tightly.

mod approaches;
mod arithmetic;
mod danger;
mod deployment;
mod helm;
mod posts;
mod replies;
mod stations;
mod targets;
pub mod weights;

use battleship_engine::{
    Contact, Controls, Mode, Order, Passage, SeaView, ShipClass, ShipId, Steering, Tracker, Warship,
};
use rand::Rng;

use self::danger::{Danger, Forecast};
use self::helm::Helm;
use self::replies::Replies;
use self::stations::Stations;
use self::targets::Targets;
use self::weights::{Foresight, Style};

/// Plays one turn.
pub struct Tactician<'turn> {
    style: &'turn Style,
    controls: &'turn mut Controls,
    tracker: Tracker,
    /// The ships that an unseen one has blocked, which stay where they are.
    held_up: Vec<ShipId>,
}

impl<'turn> Tactician<'turn> {
    /// Whether this is a battle that it knows how to play.
    pub fn can_play(sea: &SeaView) -> bool {
        let has_tactics = !sea.goals().is_empty() || sea.steering() == Steering::Tight;
        has_tactics && sea.mode() == Mode::Extended && Tracker::can_track(sea)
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
        self.send_planes();
        let stations = Stations::new(self.controls.view(), &self.tracker, self.style);
        for _ in 0..2 {
            for &ship in &ships {
                self.command(ship, &stations, random);
            }
            self.send_planes();
        }
    }

    fn send_planes(&mut self) {
        let has_plane = |ship: &Warship| ship.id.class == ShipClass::Carrier && ship.shots_left > 0;
        while self.controls.view().ships().iter().any(has_plane)
            && let Some(order) = self.find_targets().choose_plane(self.controls.view(), self.style)
            && self.give(order)
        {}
    }

    /// The enemy's reply is thought through again only when something new is seen.
    fn command(&mut self, id: ShipId, stations: &Stations, random: &mut impl Rng) {
        let mut forecast: Option<(Vec<Contact>, Box<dyn Forecast>)> = None;
        while let Some(ship) = self.find_active(id) {
            let Self { style, tracker, .. } = &*self;
            let sea = self.controls.view();
            forecast.take_if(|(contacts, _)| contacts != sea.contacts());
            let (_, danger) = forecast.get_or_insert_with(|| {
                (sea.contacts().to_vec(), foresee(style, sea, tracker, random))
            });
            let helm = Helm {
                ship,
                sea,
                style,
                targets: &self.find_targets(),
                stations,
                danger: &**danger,
            };
            if !helm.choose_order(random).is_some_and(|order| self.give(order)) {
                return;
            }
        }
    }

    fn find_active(&self, id: ShipId) -> Option<Warship> {
        let mut ship = self.controls.view().ships().into_iter().find(|ship| ship.id == id)?;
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

fn foresee(
    style: &Style,
    sea: &SeaView,
    tracker: &Tracker,
    random: &mut impl Rng,
) -> Box<dyn Forecast> {
    match style.foresight {
        Foresight::Distances => Box::new(Danger::new(sea, tracker)),
        Foresight::Replies => Box::new(Replies::new(sea, tracker, random)),
    }
}
