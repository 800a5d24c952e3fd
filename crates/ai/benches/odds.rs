//! Times exact odds on one core: the empty board, and the slowest of many early positions.

use std::time::{Duration, Instant};

use battleship_ai::Position;
use battleship_engine::{Chart, Layout, Preset, RuleOptions, Rules, Touching, Waters};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

/// The best of three, which leaves out the noise of the machine.
fn time(chart: &Chart) -> Duration {
    let time_once = |_| {
        let start = Instant::now();
        assert!(Position::from(chart).count_odds().is_ok_and(|odds| odds.is_exact()));
        start.elapsed()
    };
    (0..3).map(time_once).min().unwrap_or_default()
}

/// A few shots, some of them aimed at ships, which is where counting is hardest.
fn shoot_at_random(rules: Rules, number: usize, random: &mut ChaCha8Rng) -> Chart {
    let mut waters = Waters::new(Layout::random(rules, random));
    let hits = waters.layout().cells().iter().sample(random, number % 6);
    for cell in hits.into_iter().chain(rules.size().area().cells().sample(random, number % 5)) {
        waters.shoot(cell).expect("the cell is on the board");
    }
    waters.chart().clone()
}

fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for (preset, touching, positions) in [
        (Preset::Classic, Touching::Any, 90),
        (Preset::Classic, Touching::Corners, 90),
        (Preset::Classic, Touching::None, 90),
        (Preset::SeaBattle, Touching::None, 8),
    ] {
        let options = RuleOptions { touching: Some(touching), ..RuleOptions::from(preset) };
        let rules = Rules::new(options).expect("the fleet fits");
        let slowest = (0..positions)
            .map(|number| time(&shoot_at_random(rules, number, &mut random)))
            .max()
            .unwrap_or_default();
        println!(
            "{preset}, touching {touching}: empty {:.1?}, slowest of {positions} {slowest:.1?}",
            time(&Chart::new(rules))
        );
    }
}
