//! Times the check and the random placement of every fleet on every board under every rule.

use std::hint::black_box;
use std::time::{Duration, Instant};

use battleship_engine::{BoardSize, Fleet, Layout, RuleOptions, Rules, Touching};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

fn list_fleets(lengths: &[u8]) -> Vec<Fleet> {
    let mut fleets: Vec<Fleet> = Fleet::new(lengths).into_iter().collect();
    if lengths.len() < Fleet::MOST_SHIPS {
        for length in 1..=lengths.last().copied().unwrap_or(Fleet::LONGEST_SHIP) {
            fleets.extend(list_fleets(&[lengths, &[length]].concat()));
        }
    }
    fleets
}

fn report(job: &str, times: &[(Duration, RuleOptions)]) {
    if let Some((time, options)) = times.iter().max_by_key(|(time, _)| time) {
        let size = options.size();
        let fleet = options.fleet();
        let touching = options.touching();
        println!("{job}: {} cases, slowest {time:.1?} ({size}, {fleet}, {touching})", times.len());
    }
}

fn main() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut refusals = Vec::new();
    let mut placements = Vec::new();
    for fleet in list_fleets(&[]) {
        for size in BoardSize::all() {
            for &touching in Touching::VARIANTS {
                let options = RuleOptions {
                    size: Some(size),
                    fleet: Some(fleet),
                    touching: Some(touching),
                    ..RuleOptions::default()
                };
                let start = Instant::now();
                let layout = Rules::new(options).map(|rules| Layout::random(rules, &mut random));
                let times = if black_box(layout).is_ok() { &mut placements } else { &mut refusals };
                times.push((start.elapsed(), options));
            }
        }
    }
    report("refusing", &refusals);
    report("placing", &placements);
}
