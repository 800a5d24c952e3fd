use battleship_ai::{Duellist, Level};
use battleship_engine::{Cell, Chart, Layout, Placement, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// A ship as the arena pins it, such as `2@A1H`.
pub fn read_ship(text: &str) -> Placement {
    let (length, place) = text.split_once('@').unwrap();
    Placement::from_name(place, length.parse().unwrap()).unwrap()
}

/// The shots of a stranger at some uniform fleets.
pub fn play_games(level: Level, rules: Rules, games: usize) -> Vec<(Chart, Cell)> {
    let duellist = Duellist::new(level, rules);
    let [mut random, mut dealer] = [2, 4].map(ChaCha8Rng::seed_from_u64);
    (0..games)
        .flat_map(|_| duellist.sink(Layout::random(rules, &mut dealer), &mut random))
        .collect()
}
