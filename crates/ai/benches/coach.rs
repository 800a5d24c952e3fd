//! The coach's accuracy for each level on classic, and how long it takes over a game on one core.

use std::time::{Duration, Instant};

use battleship_ai::{Coach, Duellist, Level};
use battleship_engine::{Layout, Preset};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

use self::shooting::sink;

#[path = "../tests/duel/shooting.rs"]
mod shooting;

const GAMES: usize = 200;

fn judge_game(level: Level, random: &mut ChaCha8Rng) -> (f64, Duration) {
    let rules = Preset::Classic.rules();
    let shots = sink(&Duellist::new(level, rules), Layout::random(rules, random), random);
    let start = Instant::now();
    let coach = Coach::new(rules);
    let accuracies = shots.iter().map(|(chart, cell)| coach.judge(chart, &[*cell])[0].accuracy);
    (accuracies.sum::<f64>() / shots.len() as f64, start.elapsed())
}

fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(1001);
    for &level in Level::VARIANTS {
        let (accuracies, mut times): (Vec<f64>, Vec<Duration>) =
            (0..GAMES).map(|_| judge_game(level, &mut random)).unzip();
        times.sort();
        let accuracy = 100.0 * accuracies.iter().sum::<f64>() / GAMES as f64;
        let median = times[GAMES / 2];
        let slowest = times[GAMES - 1];
        println!("{level}: {accuracy:.1}%, median {median:.0?}, slowest {slowest:.0?}");
    }
}
