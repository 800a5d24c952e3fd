//! Trains the network by policy gradient, in practice games against uniform layouts.

mod curriculum;
mod episode;
mod luck;
mod model;
mod muon;

use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use self::curriculum::{RuleFamily, TIMETABLE};
use self::episode::Episode;
use self::model::Learner;
use self::muon::{Muon, combine};

/// At the first step and after the last. They change evenly in between.
const RATES: [f32; 2] = [3e-3, 0.0];
const TEMPERATURES: [f32; 2] = [0.03, 0.01];
const STEPS_PER_ROUND: u32 = 500;

/// A run of training. It gives the same weights on any number of cores.
pub struct Training {
    model: Learner,
    optimiser: Muon,
    steps: u32,
    steps_taken: u32,
}

/// The mean shots of one round's games, less their luck. Practice shots vary, so play does better.
pub struct Marks([f32; TIMETABLE.len()]);

impl Training {
    /// Starts from random weights. The learning rate reaches zero after `rounds`.
    pub fn new(rounds: u16) -> Self {
        Self {
            model: Learner::random(&mut ChaCha8Rng::seed_from_u64(0)),
            optimiser: Muon::default(),
            steps: u32::from(rounds) * STEPS_PER_ROUND,
            steps_taken: 0,
        }
    }

    /// Plays and learns from 16,000 games, unless the run is over.
    pub fn play_round(&mut self) -> Option<Marks> {
        (self.steps_taken < self.steps).then(|| {
            let mut marks = Marks(Default::default());
            (0..STEPS_PER_ROUND).for_each(|_| self.take_step(&mut marks));
            marks
        })
    }

    /// The contents of `network.bin`.
    pub fn export(&self) -> Vec<u8> {
        self.model.network.clone().weights().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    fn take_step(&mut self, marks: &mut Marks) {
        let progress = self.steps_taken as f32 / self.steps as f32;
        let [rate, temperature] =
            [RATES, TEMPERATURES].map(|[first, last]| first + (last - first) * progress);
        let rows: Vec<usize> = (0..TIMETABLE.len())
            .flat_map(|row| std::iter::repeat_n(row, TIMETABLE[row].1))
            .collect();
        let transposed = self.model.clone().transpose();
        let practise = |(game, &row): (usize, &usize)| {
            let episode = self.play_game(game, TIMETABLE[row].0, temperature);
            let gradient = Box::new(episode.find_gradient(&self.model, &transposed));
            (row, episode.count_fair_shots(), gradient)
        };
        let results: Vec<_> = rows.par_iter().enumerate().with_max_len(1).map(practise).collect();
        let mut total = Learner::default();
        for (row, shots, mut gradient) in results {
            marks.0[row] += shots / (TIMETABLE[row].1 as f32 * STEPS_PER_ROUND as f32);
            for (sum, part) in total.matrices().zip(gradient.matrices()) {
                *sum = combine([(1.0, sum), (1.0, part)]);
            }
        }
        self.optimiser.descend(&mut self.model, total, rate);
        self.steps_taken += 1;
    }

    fn play_game(&self, game: usize, course: RuleFamily, temperature: f32) -> Episode {
        let mut random = ChaCha8Rng::seed_from_u64(self.steps_taken.into());
        random.set_stream(game as u64 + 1);
        Episode::play(&self.model, course.draw_rules(&mut random), temperature, &mut random)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut courses = TIMETABLE.iter().zip(self.0);
        courses.try_for_each(|((course, _), shots)| write!(formatter, "  {course:?} {shots:.2}"))
    }
}
