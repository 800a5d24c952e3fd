//! Where the fleet starts: near to the fight, in the lanes that do best when it is played out.

use std::iter::{repeat_with, zip};

use battleship_engine::{
    Buoy, Controls, Order, Placement, Player, SeaView, Ship, ShipClass, ShipId,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::approaches::{Approaches, Waters};
use super::equilibrium::choose_row;
use super::model::{Model, Piece, Theatre};
use super::playouts::{count_fleets, play_on};
use super::weights::Style;

/// In moves, for a ship that lies across its way: it needs its neighbours' room to turn.
const SWING: f32 = 4.0;
/// The most moves that chance adds to a place. The best lanes are often not the shortest.
const VARIETY: f32 = 3.0;
/// The turns, of both sides together, that are played after a line-up.
const TURNS: usize = 12;
/// The worth at which such a fight is as good as won.
const CLEAR_LEAD: f32 = 100.0;

struct Deployer<'turn> {
    style: &'turn Style,
    sea: &'turn SeaView,
    /// For each class, to the fight.
    approaches: [Approaches; 4],
}

pub fn choose(style: &Style, controls: &Controls, random: &mut impl Rng) -> Vec<Order> {
    let deploy = || Deployer::new(style, controls.view()).deploy(random);
    let orders = (!controls.is_zone_exposed()).then(deploy);
    orders.flatten().unwrap_or_else(|| controls.deal(random))
}

impl<'turn> Deployer<'turn> {
    fn new(style: &'turn Style, sea: &'turn SeaView) -> Self {
        let approach =
            |class| Waters::without_ships(sea, class).approach(|place| is_in_the_fight(place, sea));
        Self { style, sea, approaches: ShipClass::ALL.map(approach) }
    }

    /// Carriers come last, so as to take no escort's lane. `None` if room runs out.
    fn deploy(&self, random: &mut impl Rng) -> Option<Vec<Order>> {
        let mut position = self.sea.known_position().clone();
        let mut ships: Vec<_> = self.sea.unplaced().collect();
        ships.sort_by_key(|ship| self.sea.is_scout(ship.class));
        let line_up = self.choose_line_up(&ships, random).unwrap_or_default();
        let mut lanes = line_up.iter().map(|piece| piece.ship.placement());
        let place = |ship: ShipId| {
            let others = self.rank_places(ship.class, self.sea.player(), random);
            position.place_seaworthy(ship, lanes.next().into_iter().chain(others))
        };
        ships.into_iter().map(place).collect()
    }

    /// Each is played against some that the enemy may choose, with each side moving first in turn.
    fn choose_line_up(&self, ships: &[ShipId], random: &mut impl Rng) -> Option<Vec<Piece>> {
        if self.style.line_ups == 0 || self.sea.buoys().is_empty() {
            return None;
        }
        let theatre = &Theatre::new(self.sea);
        let [player, enemy] = [self.sea.player(), self.sea.player().opponent()];
        let enemy_ships: Vec<_> = self.sea.fleet(enemy).ships().collect();
        let guess = || (self.line_up(&enemy_ships, enemy, theatre, random), random.random());
        let enemy_fleets: Vec<_> = repeat_with(guess).take(2 * count_fleets(self.sea)).collect();
        let rate = |fleet: &Vec<Piece>| {
            let play_out = |((enemies, seed), opener): (&(Vec<Piece>, u64), Player)| {
                let model = Model::new(theatre, [fleet.as_slice(), enemies].concat(), *seed);
                (play_on(model, player, opener, TURNS) / CLEAR_LEAD).tanh()
            };
            zip(&enemy_fleets, Player::BOTH.into_iter().cycle()).map(play_out).collect()
        };
        let line_up = || self.line_up(ships, player, theatre, random);
        let mut fleets: Vec<_> = repeat_with(line_up).take(self.style.line_ups).collect();
        let gains: Vec<_> = fleets.iter().map(rate).collect();
        choose_row(&gains, random).map(|row| fleets.swap_remove(row))
    }

    /// The escorts, for as long as there is room.
    fn line_up(
        &self,
        ships: &[ShipId],
        owner: Player,
        theatre: &Theatre,
        random: &mut impl Rng,
    ) -> Vec<Piece> {
        let mut fleet: Vec<Piece> = Vec::new();
        for &ShipId { class, .. } in ships.iter().filter(|ship| !self.sea.is_scout(ship.class)) {
            let is_clear = |place: &Placement| {
                fleet.iter().all(|other| !other.ship.placement().clearance().overlaps(place.area()))
            };
            let places = self.rank_places(class, owner, random);
            let Some(place) = places.into_iter().find(is_clear) else { break };
            let post = theatre.find_nearest_buoy(class, place);
            fleet.push(Piece { ship: Ship::new(place), class, owner, post });
        }
        fleet
    }

    /// Those that the style looks at come first, nearest to the fight first.
    fn rank_places(
        &self,
        class: ShipClass,
        owner: Player,
        random: &mut impl Rng,
    ) -> Vec<Placement> {
        let Self { style, sea, approaches } = self;
        let mut places: Vec<_> = Placement::list_in(sea.zone(owner), class.length()).collect();
        places.shuffle(random);
        let enemy_zone = sea.zone(owner.opponent());
        let rate = |&place: &Placement| {
            let cost = f32::from(approaches[class as usize].count_moves(place))
                + if place.faces(enemy_zone) { 0.0 } else { SWING }
                + VARIETY * random.random::<f32>();
            cost.to_bits()
        };
        let count = places.len().min(style.places);
        places[..count].sort_by_cached_key(rate);
        places
    }
}

/// At a buoy, or else in the enemy's zone.
fn is_in_the_fight(place: Placement, sea: &SeaView) -> bool {
    match sea.goals().buoys.as_slice() {
        [] => sea.zone(sea.player().opponent()).contains(place.head),
        buoys => buoys.iter().any(|&buoy| Buoy::is_near(place.area(), buoy)),
    }
}
