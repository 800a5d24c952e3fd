//! A new fair map from each seed. Each half is the other, turned about the middle.

use std::ops::RangeInclusive;

use battleship_engine::{Area, BattlePosition, Cell, Heading, Player};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::seed::{Seed, Stream};

const ISLANDS: RangeInclusive<usize> = 2..=3;
const LARGEST_ISLAND: i32 = 2;
/// Between an island and a starting zone, so that every ship can get out.
const CLEAR_ROWS: i32 = 2;

/// Adds reefs and buoys to an empty sea that has odd sides.
pub fn generate(mut position: BattlePosition, seed: Seed) -> BattlePosition {
    let random = &mut seed.open_stream(Stream::Map, 0);
    let Area { last, .. } = position.bounds();
    let mirror = |cell: Cell| Cell::new(last.row - cell.row, last.column - cell.column);
    let middle = position.bounds().middle();
    let flank = Cell::new(middle.row + random.random_range(-1..=1), random.random_range(1..=3));
    let buoys = [flank, middle, mirror(flank)];
    position.change_goals(|goals| goals.buoys = buoys.into()).expect("the buoys are on the board");
    let top = position.zone(Player::One).last.row + CLEAR_ROWS + 1;
    let water = Area::new(Cell::new(top, 0), Cell::new(middle.row, last.column));
    let is_free = |&cell: &Cell| {
        water.contains(cell) && !buoys.iter().any(|&buoy| Area::around(buoy, 1).contains(cell))
    };
    let shores: Vec<_> = water.cells().filter(is_free).collect();
    for _ in 0..random.random_range(ISLANDS) {
        for reef in
            draw_island(&shores, random).filter(is_free).flat_map(|reef| [reef, mirror(reef)])
        {
            position.add_reef(reef).expect("the reef is on the board, which has no ships");
        }
    }
    position
}

fn draw_island<Random: Rng>(
    shores: &[Cell],
    random: &mut Random,
) -> impl Iterator<Item = Cell> + use<Random> {
    let start = shores.choose(random).copied();
    let heading = if random.random() { Heading::South } else { Heading::East };
    let length = random.random_range(1..=LARGEST_ISLAND);
    start.into_iter().flat_map(move |start| (0..length).map(move |step| start.step(heading, step)))
}
