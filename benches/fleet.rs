//! Plays `hard` in fleet battles against what the arena has no level for: a player that never moves
//! but scouts and shoots well, and an idle ship among random reefs.

use std::collections::HashSet;

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    Area, Battle, BattleAction, BattlePosition, Cell, Controls, FleetCounts, Order, Phase,
    Placement, Player, SeaView, ShipClass, Sightings, Tile, TurnLimit, Warship,
};
use pathfinding::directed::bfs::bfs_reach;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const SEEDS: std::ops::Range<u64> = 2_000_000..2_000_500;
const TURNS_EACH: u32 = 60;
const OPEN_SEA: &str = include_str!("../crates/game/scenarios/open-sea.txt");

enum Commander {
    Computer(Admiral),
    Stationary(Sightings),
    Idle,
}

impl Commander {
    fn hard() -> Self {
        Self::Computer(Admiral::new(Level::Hard, ""))
    }

    fn choose_actions(&mut self, game: &Battle, random: &mut ChaCha8Rng) -> Vec<BattleAction> {
        let mut controls = game.controls();
        let is_placing = matches!(game.phase(), Phase::Placing(_));
        match self {
            Self::Computer(admiral) if is_placing => admiral.place_fleet(&mut controls, random),
            _ if is_placing => give_all(controls.deal(random), &mut controls),
            Self::Computer(admiral) => admiral.give_orders(&mut controls, random),
            Self::Stationary(sightings) => stand_and_fight(sightings, &mut controls, random),
            Self::Idle => {}
        }
        let closing = if is_placing { BattleAction::Ready } else { BattleAction::EndTurn };
        controls.attempts().iter().copied().map(BattleAction::Order).chain([closing]).collect()
    }
}

fn give_all(orders: Vec<Order>, controls: &mut Controls) {
    orders.into_iter().for_each(|order| controls.give(order).expect("the order is legal"));
}

/// Fires at all it sees, cannons first. A carrier's spare shots but one go on planes over the water
/// seen longest ago, and every other at where a cannon may be, or else at such water.
fn stand_and_fight(sightings: &mut Sightings, controls: &mut Controls, random: &mut ChaCha8Rng) {
    sightings.grow_older();
    let mut fired = HashSet::new();
    for ship in controls.view().ships() {
        loop {
            give_all(controls.view().plan_broadside(), controls);
            let view = controls.view();
            sightings.observe(view);
            let Some(gun) = view.ships().into_iter().find(|gun| gun.id == ship.id) else { break };
            let mut fog: Vec<_> = view.bounds().cells().collect();
            fog.retain(|&cell| {
                view.can_reach(gun, cell)
                    && view.tile(cell) == Tile::Unseen
                    && !fired.contains(&cell)
            });
            fog.shuffle(random);
            let fits = sightings.list_traces(view).into_iter().flat_map(|trace| trace.fits);
            let cannons: HashSet<_> = fits.map(Placement::cannon).collect();
            let measure_age =
                |cell| sightings.recall(cell).map_or(u8::MAX, |sighting| sighting.age);
            let rank = |&cell: &Cell| (cannons.contains(&cell), measure_age(cell));
            let Some(target) = fog.into_iter().max_by_key(rank) else { break };
            let order = match gun.id.class {
                ShipClass::Carrier if gun.shots_left > 1 => {
                    view.mode().phrase_flight(gun.id, target)
                }
                _ => view.mode().phrase_shot(gun.id, target),
            };
            fired.insert(target);
            give_all(vec![order], controls);
        }
    }
}

/// Until a side has no cannon left, or an idle ship no part. Returns the winner.
fn play(
    start: &BattlePosition,
    mut seats: [Commander; 2],
    random: &mut ChaCha8Rng,
) -> Option<Player> {
    let mut game = Battle::new(start.clone(), TurnLimit::NONE).expect("the zones are apart");
    while let Some(player) = game.phase().actor().filter(|_| game.turns_played() < 2 * TURNS_EACH) {
        let is_idle = matches!(seats[player as usize], Commander::Idle);
        if game.phase() == Phase::Playing(player) && game.is_outgunned(player) && !is_idle {
            return Some(player.opponent());
        }
        for action in seats[player as usize].choose_actions(&game, random) {
            game.apply(action).expect("no order is refused");
        }
    }
    game.phase().ending()?.winner()
}

fn fight_stationary(start: &BattlePosition, seed: u64) -> Option<bool> {
    let mut seats = [Commander::hard(), Commander::Stationary(Sightings::default())];
    let side = (seed % 2) as usize;
    seats.rotate_left(side);
    play(start, seats, &mut ChaCha8Rng::seed_from_u64(seed)).map(|winner| winner as usize == side)
}

/// 26×12 with up to one reef in ten cells, and one idle ship of any class.
fn draw_reef_field(hunters: [u8; 4], random: &mut ChaCha8Rng) -> BattlePosition {
    let mut position = BattlePosition::default();
    position.enable_extended_ships();
    position.resize(26, 12).expect("the sea is empty");
    let prey = *[[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]].choose(random).unwrap();
    for (player, counts, top) in [(Player::One, hunters, 0), (Player::Two, prey, 16)] {
        position.set_fleet(player, FleetCounts::new(counts).unwrap()).expect("no ship is placed");
        position.set_zone(player, Area::new(Cell::new(top, 0), Cell::new(top + 9, 11)));
    }
    let density = random.random_range(0.02..0.1);
    for cell in position.bounds().cells().filter(|_| random.random_bool(density)) {
        position.add_reef(cell).expect("the cell is free");
    }
    for player in Player::BOTH {
        position.set_next_player(player);
        for order in position.deal(player, random) {
            position.execute(order).expect("the order is legal");
        }
    }
    position.set_next_player(Player::One);
    position
}

/// Whether each part of the prey is in range from a place that some ship could sail to, and on from.
fn has_way_through(view: &SeaView, prey: Placement) -> bool {
    let is_free = |place: Placement| {
        view.is_open_water(place) && !place.cells().any(|cell| prey.clearance().contains(cell))
    };
    let sail =
        |place: &Placement| view.steering().list_successors(*place).filter(|&next| is_free(next));
    let can_hit = |ship: Warship, part| {
        bfs_reach(ship.placement(), sail).any(|place| {
            ship.reaches_from(place, part) && view.steering().can_sail_on(place, is_free)
        })
    };
    prey.cells().all(|part| view.ships().into_iter().any(|ship| can_hit(ship, part)))
}

fn hunt(hunters: [u8; 4], seed: u64) -> Option<bool> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let start = draw_reef_field(hunters, &mut random);
    let prey = start.ships(Player::Two).first()?.placement();
    has_way_through(&start.view(Player::One), prey)
        .then(|| play(&start, [Commander::hard(), Commander::Idle], &mut random).is_some())
}

fn count(trial: impl Fn(u64) -> Option<bool> + Sync + Send) -> [usize; 3] {
    let results: Vec<_> = SEEDS.into_par_iter().map(trial).collect();
    [Some(true), Some(false), None]
        .map(|kind| results.iter().filter(|&&found| found == kind).count())
}

fn main() {
    let (start, _) = battleship_script::load_text(OPEN_SEA).expect("the map is valid");
    let [won, lost, open] = count(|seed| fight_stationary(&start, seed));
    println!("open-sea, against the stationary player: {won} won, {lost} lost, {open} undecided");
    for (name, hunters) in [
        ("a ship of each class", [1, 1, 1, 1]),
        ("a battleship, a cruiser and a destroyer", [0, 1, 1, 1]),
        ("a cruiser and a destroyer", [0, 0, 1, 1]),
        ("a battleship", [0, 1, 0, 0]),
    ] {
        let [sunk, afloat, closed] = count(|seed| hunt(hunters, seed));
        println!(
            "reef fields, with {name}: {sunk} sunk, {afloat} not, {closed} with no way through"
        );
    }
}
