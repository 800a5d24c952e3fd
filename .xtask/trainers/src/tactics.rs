//! Tunes the weights for the fleet battle against a fixed panel, by simultaneous perturbation (Spall, 1992).

mod commander;
mod plan;
mod spread;
pub mod survey;

use anyhow::Result;
use battleship_ai::Level;
use battleship_ai::trainable::Style;
use battleship_engine::{ByPlayer, Player};
use battleship_game::session::{Scenario, Seed};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use self::commander::{Commander, fight};
use self::plan::Plan;

/// In each round. Each is two games from one seed, with the weights changed one way and the other.
const TRIALS: u16 = 100;
/// The logarithm of the factor by which a trial changes each weight.
const NUDGE: f32 = 0.45;
const FIRST_RATE: f32 = 3.0;
const LAST_RATE: f32 = 1.0;
const MAPS: [&str; 5] = ["random", "skirmish", "random", "strait", "skirmish"];

pub struct Tuning {
    style: Style,
    maps: Vec<Scenario>,
    panel: [Commander; 6],
    random: ChaCha8Rng,
}

struct Trial {
    seed: Seed,
    nudges: Vec<f32>,
}

impl Tuning {
    /// Starts from the weights that `hard` has.
    pub fn new() -> Result<Self> {
        let spread = || Commander::Simple(Plan::Spread);
        let rush = Commander::Simple(Plan::RushBuoys);
        Ok(Self {
            style: Level::Hard.into(),
            maps: MAPS.into_iter().map(survey::find_map).collect::<Result<_>>()?,
            panel: [spread(), spread(), Level::Hard.into(), spread(), spread(), rush],
            random: ChaCha8Rng::seed_from_u64(0),
        })
    }

    /// `progress` runs from 0 to 1. Returns the mean mark of the round's games.
    pub fn play_round(&mut self, progress: f32) -> f32 {
        let trials: Vec<_> = (0..TRIALS).map(|_| self.draw_trial()).collect();
        let marks: Vec<_> =
            trials.par_iter().map(|trial| [1.0, -1.0].map(|sign| self.mark(trial, sign))).collect();
        let rate = (FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress) / f32::from(TRIALS);
        for (trial, [ahead, behind]) in trials.iter().zip(&marks) {
            self.style = trial.apply(&self.style, rate * (ahead - behind));
        }
        marks.as_flattened().iter().sum::<f32>() / f32::from(2 * TRIALS)
    }

    pub fn export(&self) -> String {
        format!("{:.2?}\n", self.style.weights)
    }

    fn draw_trial(&mut self) -> Trial {
        let nudges = self.style.weights.map(|_| if self.random.random() { NUDGE } else { -NUDGE });
        Trial { seed: Seed(self.random.random()), nudges: nudges.into() }
    }

    /// The lead as a share of the winning score, and a half more or less for the result.
    fn mark(&self, trial: &Trial, sign: f32) -> f32 {
        let pupil = Commander::Styled(trial.apply(&self.style, sign));
        let opponent = &self.panel[(trial.seed.0 / 2) as usize % self.panel.len()];
        let side = Player::BOTH[trial.seed.0 as usize % 2];
        let seats = ByPlayer::from_fn(|player| if player == side { &pupil } else { opponent });
        let map = &self.maps[(trial.seed.0 / 64) as usize % self.maps.len()];
        let battle = fight(&map.settle(trial.seed), seats, trial.seed);
        let goals = battle.position().goals();
        let lead = f32::from(goals.scores[side]) - f32::from(goals.scores[side.opponent()]);
        let result = if commander::has_won(&battle, side) { 0.5 } else { -0.5 };
        result + goals.winning_score.map_or(0.0, |score| lead / f32::from(score))
    }
}

impl Trial {
    fn apply(&self, style: &Style, scale: f32) -> Style {
        let mut style = style.clone();
        for (weight, nudge) in style.weights.iter_mut().zip(&self.nudges) {
            *weight *= (scale * nudge).exp();
        }
        style
    }
}
