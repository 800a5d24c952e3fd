//! What the enemy's next turn may cost, judged by playing it out for many ways that its fleet may lie.

use battleship_engine::{Buoy, Cell, Guess, SeaView, Ship, ShipClass, Tracker, Warship};
use rand::{Rng, RngExt};

use super::danger::{Forecast, Prospect, value_loss};
use super::weights::{Style, Weight};

const FLEETS: usize = 24;
/// The moves that a ship is counted on to spend in firing back.
const AVENGING_MOVES: u8 = 1;

/// The guns of each fleet that was drawn.
pub struct Replies(Vec<Vec<Gun>>);

#[derive(Clone)]
struct Gun {
    ship: Ship,
    range: u8,
    /// Each cell that its cannon can get to, with the fewest moves that it takes, nearest first.
    berths: Vec<(Cell, u8)>,
}

/// One of the player's ships, as the enemy's turn would find it.
#[derive(Clone, Copy)]
struct Victim {
    ship: Warship,
    /// By its flash, or by the buoy that it mans.
    is_given_away: bool,
}

impl Replies {
    pub fn new(sea: &SeaView, tracker: &Tracker, random: &mut impl Rng) -> Self {
        let mut fleets = vec![Vec::new(); FLEETS];
        for class in ShipClass::ALL.into_iter().filter(|&class| !sea.is_scout(class)) {
            let drawn = draw(class, tracker, random);
            for (index, guess) in
                drawn.into_iter().enumerate().filter(|(_, guess)| sea.is_gun(guess.ship))
            {
                fleets[(index * (1 + 6 * class as usize)) % FLEETS].push(Gun::new(guess, sea));
            }
        }
        Self(fleets)
    }
}

impl Forecast for Replies {
    fn rate_loss(&self, prospect: Prospect, sea: &SeaView, style: &Style) -> f32 {
        let victims = list_victims(prospect, sea);
        let mut fleet = victims.clone();
        let play_out = |guns: &Vec<Gun>| {
            fleet.clone_from(&victims);
            guns.iter().map(|gun| gun.attack(prospect.targets, &mut fleet, sea, style)).sum::<f32>()
        };
        self.0.iter().map(play_out).sum::<f32>() / FLEETS as f32
    }
}

impl Gun {
    fn new(guess: Guess, sea: &SeaView) -> Self {
        let mut berths: Vec<(Cell, u8)> = Vec::new();
        for (stop, moves) in sea.list_firing_stops(guess.ship) {
            if berths.iter().all(|&(cell, _)| cell != stop.cannon()) {
                berths.push((stop.cannon(), moves));
            }
        }
        let range =
            sea.range(guess.class()).map_or(u8::MAX, |range| range.min(u8::MAX.into()) as u8);
        Self { ship: guess.ship, range, berths }
    }

    /// After it has taken the player's shots at `targets`, it makes its best attack. Returns the loss.
    fn attack(
        &self,
        targets: &[(Cell, f32)],
        fleet: &mut [Victim],
        sea: &SeaView,
        style: &Style,
    ) -> f32 {
        let ship = targets.iter().fold(self.ship, |ship, &(target, _)| ship.take_shot(target));
        let attacks = (0..fleet.len())
            .flat_map(|victim| self.berths.iter().map(move |&berth| (victim, berth)));
        let near = attacks.filter(|&(victim, (cell, _))| {
            fleet[victim].ship.placement().area().distance_squared(cell)
                <= u64::from(self.range).pow(2)
        });
        let rate = |(victim, (cell, moves)): (usize, (Cell, u8))| {
            let shots = sea.count_shots_after(ship, moves);
            let (wreck, loss) = self.shell(fleet[victim].ship, cell, shots, sea, style);
            (victim, wreck, loss * self.weigh_attack(victim, (cell, moves), fleet, style))
        };
        let Some((victim, wreck, loss)) =
            near.map(rate).max_by(|left, right| left.2.total_cmp(&right.2))
        else {
            return 0.0;
        };
        fleet[victim].ship.ship = wreck;
        loss
    }

    /// What is left of a ship, and the loss.
    fn shell(
        &self,
        mut victim: Warship,
        from: Cell,
        shots: u8,
        sea: &SeaView,
        style: &Style,
    ) -> (Ship, f32) {
        let place = victim.placement();
        let others = (0..place.length).rev().filter(|&part| part != Warship::CANNON);
        let whole = victim.ship;
        let targets = [Warship::CANNON]
            .into_iter()
            .chain(others)
            .filter(|&part| whole.is_intact(part) && from.is_within(self.range, place.cell(part)));
        let mut loss = 0.0;
        for part in targets.take(shots.into()) {
            let share = if part == Warship::CANNON { 1.0 } else { style[Weight::Graze] };
            loss += share * value_loss(victim, sea, style);
            victim.ship = victim.ship.take_shot(place.cell(part));
            loss += if victim.ship.is_sunk() { style[Weight::Sinking] } else { 0.0 };
        }
        (victim.ship, loss)
    }

    /// The share of an attack's harm that counts.
    fn weigh_attack(
        &self,
        victim: usize,
        (berth, moves): (Cell, u8),
        fleet: &[Victim],
        style: &Style,
    ) -> f32 {
        let Victim { ship, is_given_away } = fleet[victim];
        let place = self.ship.placement();
        let is_known = is_given_away || place.head.is_within(place.length, ship.placement().head);
        let can_avenge = |other: &Victim| {
            let reach = other.ship.id.class.length() + AVENGING_MOVES;
            other.ship.id != ship.id
                && other.ship.has_cannon()
                && !other.ship.is_scout
                && other.ship.cannon().is_within(reach, berth)
        };
        let shares = [
            (!is_known, Weight::Hidden),
            (moves > 1, Weight::Stretched),
            (fleet.iter().any(can_avenge), Weight::Avenged),
        ];
        shares
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, weight)| style[weight])
            .product()
    }
}

fn list_victims(prospect: Prospect, sea: &SeaView) -> Vec<Victim> {
    let describe = |&(mut ship): &Warship| {
        let is_steered = ship.id == prospect.ship.id;
        if is_steered {
            ship.ship = ship.ship.move_to(prospect.end);
        }
        let is_at_buoy = sea.goals().buoys.iter().any(|&buoy| Buoy::is_manned_by(ship.ship, buoy));
        Victim { ship, is_given_away: is_at_buoy || (is_steered && !prospect.targets.is_empty()) }
    };
    prospect.fleet.iter().filter(|ship| !ship.ship.is_sunk()).map(describe).collect()
}

/// So many ships of a class for each fleet as the enemy has, at even steps through their chances. Those that
/// lie together follow each other, so dealing them out gives no fleet one ship twice.
fn draw(class: ShipClass, tracker: &Tracker, random: &mut impl Rng) -> Vec<Guess> {
    let alike = tracker
        .guesses()
        .iter()
        .filter(|guess| guess.class() == class && guess.is_worth_counting());
    let mut guesses: Vec<_> = alike.copied().collect();
    guesses.sort_by_key(|guess| guess.ship.placement().cannon());
    let mut due = random.random::<f32>();
    let mut drawn = Vec::new();
    for guess in guesses {
        due += guess.chance * FLEETS as f32;
        drawn.extend(std::iter::repeat_n(guess, due as usize));
        due = due.fract();
    }
    drawn
}
