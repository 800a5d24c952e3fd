//! What the coach makes of each level on classic, and how long it takes over a game on one core.

use std::time::{Duration, Instant};

use battleship_ai::{Coach, Duellist, Judgement, Level};
use battleship_engine::{Layout, Preset};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

const GAMES: usize = 200;

fn judge_game(level: Level, random: &mut ChaCha8Rng) -> (Vec<Judgement>, Duration) {
    let rules = Preset::Classic.rules();
    let shots = Duellist::new(level, rules).sink(Layout::random(rules, random), random);
    let start = Instant::now();
    let coach = Coach::new(rules);
    (shots.iter().flat_map(|(chart, cell)| coach.judge(chart, &[*cell])).collect(), start.elapsed())
}

fn average(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1) as f64;
    values.sum::<f64>() / count
}

fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(1001);
    for &level in Level::VARIANTS {
        let (games, mut times): (Vec<_>, Vec<_>) =
            (0..GAMES).map(|_| judge_game(level, &mut random)).unzip();
        times.sort();
        let measure =
            |game: &Vec<Judgement>| average(game.iter().map(|shot| 100.0 * shot.accuracy));
        let accuracy = average(games.iter().map(measure));
        let shots = average(games.iter().map(|game| game.len() as f64));
        let cost =
            average(games.iter().map(|game| game.iter().map(|shot| shot.estimate_cost()).sum()));
        let mistakes = games.iter().flatten().filter(|shot| shot.grade.is_mistake());
        let explained = mistakes.clone().filter(|shot| shot.mistake.is_some()).count();
        println!("{level}: {accuracy:.1}%, {shots:.1} shots of which {cost:.1} were lost");
        println!("  {explained} of {} mistakes have a reason", mistakes.count());
        println!("  median {:.0?}, slowest {:.0?}", times[GAMES / 2], times[GAMES - 1]);
    }
}
