//! Where expert and master put their own ships.

use battleship_engine::{Area, Cell, CellSet, Layout, Placement, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::PastGame;
use crate::heat::Heat;

/// How much likelier a ship is along the rim. More would be a habit that gives the fleet away.
const WEIGHT_OF_RIM: f64 = 2.6;
/// The uniform layouts that one weighted layout is drawn from.
const DRAWS: usize = 150;
/// The most changes that are tried on a layout, against an opponent's way of searching.
const MOST_CHANGES: f64 = 1500.0;
/// What a single search is trusted with.
const BENEFIT_OF_DOUBT: f64 = 0.5;
/// The correlation between forecasts and searches that earns full trust.
const CONVINCING: f64 = 0.2;

/// The ways to turn and mirror a board, given its last row. The first leaves it as it is.
const SYMMETRIES: [fn(Cell, i32) -> Cell; 8] = [
    |cell, _| cell,
    |cell, last| Cell::new(last - cell.row, cell.column),
    |cell, last| Cell::new(cell.row, last - cell.column),
    |cell, last| Cell::new(last - cell.row, last - cell.column),
    |cell, _| Cell::new(cell.column, cell.row),
    |cell, last| Cell::new(last - cell.column, cell.row),
    |cell, last| Cell::new(cell.column, last - cell.row),
    |cell, last| Cell::new(last - cell.column, last - cell.row),
];

pub fn lies_along_rim(ship: Placement, board: Area) -> bool {
    !board.grow(-1, -1).overlaps(ship.area())
}

pub fn favour_rim(ship: Placement, rules: Rules) -> f64 {
    if lies_along_rim(ship, rules.size().area()) { WEIGHT_OF_RIM } else { 1.0 }
}

/// `weigh` says how much likelier than chance a ship is to lie somewhere, against a stranger.
pub fn hide(
    rules: Rules,
    weigh: impl Fn(Placement) -> f64,
    past_games: &[PastGame],
    random: &mut impl Rng,
) -> Layout {
    let layout = draw_by_weight(rules, weigh, random);
    let searches: Vec<Heat> = past_games.iter().map(time_search).collect();
    // Someone who favours no side of the board shows eight searches in each one.
    let readings = [SYMMETRIES.len(), 1].map(|count| {
        let images: Vec<Vec<Heat>> =
            searches.iter().map(|search| list_images(search, count, rules)).collect();
        (measure_trust(&images, rules), images.concat())
    });
    let [symmetric, literal] = readings;
    let (trust, evidence) = if literal.0 > symmetric.0 { literal } else { symmetric };
    let changes = MOST_CHANGES * trust.clamp(0.0, 1.0) * trust.clamp(0.0, 1.0);
    improve(layout, &evidence, changes as usize, random)
}

/// Moves one ship at a time to a random berth, and keeps each move that shelters the fleet better.
fn improve(mut layout: Layout, searches: &[Heat], changes: usize, random: &mut impl Rng) -> Layout {
    let rules = layout.rules();
    let mut times: Vec<Vec<f64>> =
        layout.placements().map(|ship| time_discoveries(ship, searches)).collect();
    for mover in (0..times.len()).cycle().take(changes) {
        let mut ships: Vec<Placement> = layout.placements().collect();
        let Some(berth) = rules.berths(ships[mover].length).choose(random) else { continue };
        ships[mover] = berth.placement;
        let Ok(changed) = Layout::from_placements(rules, ships) else { continue };
        let shelter = rate_shelter(&times);
        let earlier =
            std::mem::replace(&mut times[mover], time_discoveries(berth.placement, searches));
        if rate_shelter(&times) > shelter {
            layout = changed;
        } else {
            times[mover] = earlier;
        }
    }
    layout
}

fn list_images(search: &Heat, count: usize, rules: Rules) -> Vec<Heat> {
    let board = rules.size().area();
    let reflect = |symmetry: &fn(Cell, i32) -> Cell| {
        let mut image = Heat::default();
        board.cells().for_each(|cell| image[symmetry(cell, board.last.row)] = search[cell]);
        image
    };
    SYMMETRIES[..count].iter().map(reflect).collect()
}

fn draw_by_weight(rules: Rules, weigh: impl Fn(Placement) -> f64, random: &mut impl Rng) -> Layout {
    Layout::sample(rules, DRAWS, random)
        .choose_weighted(random, |layout| layout.placements().map(&weigh).product::<f64>())
        .cloned()
        .unwrap_or_else(|_| Layout::random(rules, random))
}

/// When each cell was shot. Those that never were count as halfway through the cells left.
fn time_search(past_game: &PastGame) -> Heat {
    let mut unshot = CellSet::from(past_game.fleet.rules().size().area());
    let cells = unshot.len();
    let mut times = Heat::default();
    for &cell in &past_game.shots {
        if unshot.contains(cell) {
            times[cell] = (cells - unshot.len()) as f64;
            unshot -= cell.into();
        }
    }
    times.add(unshot, cells as f64 - unshot.len() as f64 / 2.0);
    times
}

/// How well each search was foretold by the images of those before it. Full trust is 1 or more.
fn measure_trust(images: &[Vec<Heat>], rules: Rules) -> f64 {
    let cells = rules.size().area().cells();
    let middle = (cells.clone().count() - 1) as f64 / 2.0;
    let multiply = |first: &Heat, second: &Heat| {
        cells.clone().map(|cell| (first[cell] - middle) * (second[cell] - middle)).sum::<f64>()
    };
    let correlations = (1..images.len()).map(|latest| {
        let mut forecast = Heat::default();
        let search = &images[latest][0];
        let weight = 1.0 / (latest * images[0].len()) as f64;
        images[..latest].iter().flatten().for_each(|image| forecast.blend(image, weight));
        multiply(&forecast, search)
            / (multiply(&forecast, &forecast) * multiply(search, search)).sqrt().max(1.0)
    });
    let total = correlations.sum::<f64>() / CONVINCING + BENEFIT_OF_DOUBT;
    if images.is_empty() { 0.0 } else { total / images.len() as f64 }
}

/// When each search would have found a ship.
fn time_discoveries(ship: Placement, searches: &[Heat]) -> Vec<f64> {
    searches
        .iter()
        .map(|search| ship.cells().map(|cell| search[cell]).fold(f64::INFINITY, f64::min))
        .collect()
}

/// How late the searches would have found the ships, the last of them above all.
fn rate_shelter(times: &[Vec<f64>]) -> f64 {
    let rate = |search: usize| {
        let discoveries = times.iter().map(|ship| ship[search]);
        discoveries.clone().sum::<f64>() / times.len() as f64 + discoveries.fold(0.0, f64::max)
    };
    (0..times[0].len()).map(rate).sum()
}
