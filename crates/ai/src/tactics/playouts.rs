//! How the fight for the buoys would go on, for many ways that the enemy's fleet may lie.

use std::iter::zip;

use battleship_engine::{
    Buoy, ByPlayer, Cell, Guess, Player, SeaView, Ship, ShipClass, ShipId, Tracker, Warship,
};
use rand::{Rng, RngExt};

use super::forecast::{Forecast, Prospect};
use super::model::{Model, Piece, Theatre};

/// How many enemy fleets are drawn, times the square of the number of ships, which is about what each costs.
const EFFORT: usize = 2400;
const MOST_FLEETS: usize = 32;
/// How many of a ship's plans are played out.
const PLANS: usize = 12;
/// The turns, of both sides together, that are played after a plan, and after a choice of buoys.
const PLAN_TURNS: usize = 4;
const POST_TURNS: usize = 9;
/// The worths of a point, and at the end of a buoy that is held, of an escort's part, and more of its cannon.
const POINT: f32 = 12.0;
const BUOY: f32 = 25.0;
const PART: f32 = 20.0;
const CANNON: f32 = 10.0;
/// What another buoy must gain, so that no ship turns back and forth by chance.
const LEAST_GAIN: f32 = 6.0;

pub struct Playouts<'turn> {
    theatre: &'turn Theatre<'turn>,
    /// The buoy of each of the player's ships.
    posts: Vec<usize>,
    /// Those that have still to be given orders.
    waiting: &'turn [ShipId],
    /// Each with the seed of its playouts, so that all plans meet the same luck.
    enemy_fleets: Vec<(Vec<Piece>, u64)>,
}

impl<'turn> Playouts<'turn> {
    pub fn new(
        theatre: &'turn Theatre,
        posts: Vec<usize>,
        waiting: &'turn [ShipId],
        tracker: &Tracker,
        random: &mut impl Rng,
    ) -> Self {
        let owner = theatre.sea.player().opponent();
        let count = count_fleets(theatre.sea);
        let mut enemy_fleets: Vec<_> = (0..count).map(|_| (Vec::new(), random.random())).collect();
        for class in ShipClass::ALL {
            for (index, Guess { ship, .. }) in
                draw(class, count, tracker, random).into_iter().enumerate()
            {
                let post = theatre.find_nearest_buoy(class, ship.placement());
                enemy_fleets[(index + class as usize) % count].0.push(Piece {
                    ship,
                    class,
                    owner,
                    post,
                });
            }
        }
        Self { theatre, posts, waiting, enemy_fleets }
    }

    /// Each escort in turn is tried at each other buoy, and goes there if that is clearly better.
    pub fn revise_posts(mut self, fleet: &[Warship]) -> Vec<usize> {
        let rate = |playouts: &Self| playouts.average(fleet, &[], POST_TURNS);
        let mut best = rate(&self);
        for index in
            (0..fleet.len()).rev().filter(|&index| Buoy::can_be_manned_by(fleet[index].ship))
        {
            let first = self.posts[index];
            for post in (0..self.theatre.sea.buoys().len()).filter(|&post| post != first) {
                let earlier = std::mem::replace(&mut self.posts[index], post);
                match rate(&self) {
                    worth if worth > best + LEAST_GAIN => best = worth,
                    _ => self.posts[index] = earlier,
                }
            }
        }
        self.posts
    }

    /// The mean worth of the position so many turns after this one, in which the `targets` are fired at.
    fn average(&self, fleet: &[Warship], targets: &[(Cell, f32)], turns: usize) -> f32 {
        let player = self.theatre.sea.player();
        let describe = |(ship, &post): (&Warship, &usize)| Piece {
            ship: ship.ship,
            class: ship.id.class,
            owner: player,
            post,
        };
        let play_out = |(enemies, seed): &(Vec<Piece>, u64)| {
            let pieces = zip(fleet, &self.posts).map(describe).chain(enemies.iter().copied());
            let mut model = Model::new(self.theatre, pieces.collect(), *seed);
            targets.iter().for_each(|&(target, _)| model.shoot(target, player));
            let waiting =
                (0..fleet.len()).rev().filter(|&index| self.waiting.contains(&fleet[index].id));
            waiting.for_each(|index| model.command(index));
            play_on(model, player, player.opponent(), turns)
        };
        self.enemy_fleets.iter().map(play_out).sum::<f32>() / self.enemy_fleets.len() as f32
    }
}

impl Forecast for Playouts<'_> {
    fn count_plans(&self) -> usize {
        PLANS
    }

    fn rate(&self, Prospect { ship, end, targets, fleet }: Prospect) -> f32 {
        let steer = |&other: &Warship| match other.id == ship.id {
            true => Warship { ship: ship.ship.move_to(end), ..ship },
            false => other,
        };
        self.average(&fleet.iter().map(steer).collect::<Vec<_>>(), targets, PLAN_TURNS)
    }
}

/// How many enemy fleets there is time to play against.
pub fn count_fleets(sea: &SeaView) -> usize {
    let ships: usize = Player::BOTH.map(|player| sea.fleet(player).total()).iter().sum();
    (EFFORT / ships.max(1).pow(2)).clamp(1, MOST_FLEETS)
}

/// What a fight is worth to the player after so many turns, the first of which is the opener's.
pub fn play_on(mut model: Model, player: Player, opener: Player, turns: usize) -> f32 {
    let mut worths = ByPlayer::new(0.0, 0.0);
    for mover in [opener, opener.opponent()].into_iter().cycle().take(turns) {
        worths[mover] += POINT * model.count_buoys(mover);
        model.play_turn(mover);
    }
    let rate = |side| {
        worths[side]
            + BUOY * model.count_buoys(side)
            + model.list_escorts(side).map(value_ship).sum::<f32>()
    };
    rate(player) - rate(player.opponent())
}

fn value_ship(ship: Ship) -> f32 {
    PART * f32::from(ship.intact_parts())
        + if ship.is_intact(Warship::CANNON) { CANNON } else { 0.0 }
}

/// So many ships of a class for each fleet as the enemy has, at even steps through their chances. Those that
/// lie together follow each other, so dealing them out gives no fleet one ship twice.
fn draw(class: ShipClass, fleets: usize, tracker: &Tracker, random: &mut impl Rng) -> Vec<Guess> {
    let alike = tracker
        .guesses()
        .iter()
        .filter(|guess| guess.class() == class && guess.is_worth_counting());
    let mut guesses: Vec<_> = alike.copied().collect();
    guesses.sort_by_key(|guess| guess.ship.placement().cannon());
    let mut due = random.random::<f32>();
    let mut drawn = Vec::new();
    for guess in guesses {
        due += guess.chance * fleets as f32;
        drawn.extend(std::iter::repeat_n(guess, due as usize));
        due = due.fract();
    }
    drawn
}
