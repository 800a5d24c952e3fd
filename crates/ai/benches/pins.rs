//! Master's mean shots on classic with any one ship pinned, the worst places first. Among uniform
//! fleets, those that have a ship in some place are exactly the fleets of a pin there.

use std::collections::BTreeMap;

use battleship_ai::{Duellist, Level};
use battleship_engine::{Cell, Layout, Placement, Preset};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

const SEEDS: std::ops::Range<u64> = 2_000_000..2_120_000;

/// The name of the ship's image that lies across the top left corner of the board.
fn name_pin(ship: Placement) -> String {
    let hull = ship.area();
    let rows = hull.first.row.min(9 - hull.last.row);
    let columns = hull.first.column.min(9 - hull.last.column);
    let (row, column) = if hull.rows() == 1 { (rows, columns) } else { (columns, rows) };
    format!("{}@{}H", ship.length, Cell::new(row, column).name())
}

fn sum_up(name: &str, shots: &[f64]) -> String {
    let games = shots.len() as f64;
    let mean = shots.iter().sum::<f64>() / games;
    let error = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>().sqrt() / games;
    format!("{mean:.2} ± {error:.2}  {name}, {games} games")
}

fn main() {
    let rules = Preset::Classic.rules();
    let master = Duellist::new(Level::Master, rules);
    let play = |seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let fleet = Layout::random(rules, &mut random);
        let pins: Vec<String> = fleet.placements().map(name_pin).chain(["no pin".into()]).collect();
        (pins, master.sink(fleet, &mut random).len() as f64)
    };
    let mut games = BTreeMap::<String, Vec<f64>>::new();
    for (pins, shots) in SEEDS.into_par_iter().map(play).collect::<Vec<_>>() {
        pins.into_iter().for_each(|pin| games.entry(pin).or_default().push(shots));
    }
    let mut lines: Vec<String> = games.iter().map(|(pin, shots)| sum_up(pin, shots)).collect();
    lines.sort();
    lines.iter().rev().for_each(|line| println!("{line}"));
}
