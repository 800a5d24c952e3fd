//! One practice game, and what it teaches.
//!
//! A shot's *regret* is how many more misses followed it than the critic expected. Nearly all of
//! that is luck, so the critic also prices each surprise, and what those account for is taken out.
//! That leaves the mean as it was and removes most of the noise.

use std::array;

use battleship_ai::trainable::{Activations, Survey};
use battleship_engine::{CellSet, Layout, Report, Rules, Waters};
use rand::Rng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;

use super::luck::{ByChanceEvent, CHANCE_EVENTS, ChanceEvent};
use super::model::{Critic, Errors, Learner};

/// What one unit of a head's output stands for. A price is in misses as it is.
const UNIT_OF_MISSES: f32 = 0.05;
const UNIT_OF_CORRECTION: f32 = 0.05;
/// How much each of the critic's errors counts, beside those of the scores.
const WEIGHT_OF_MISSES: f32 = 0.01;
const WEIGHT_OF_PRICE: f32 = 0.5;
const WEIGHT_OF_CORRECTION: f32 = 0.2;
/// The layout is known in practice, so even the cells that were not shot teach the chance of a hit.
const WEIGHT_OF_BYSTANDER: f32 = 0.01;
/// Shares of the policy below e to this power would only slow the arithmetic down.
const NEGLIGIBLE: f32 = -20.0;

pub struct Episode {
    shots: Vec<TrainingShot>,
    ships: CellSet,
    /// If too many hits are left open to be explained, all the remaining water counts as shot.
    forfeited_misses: f32,
}

struct TrainingShot {
    survey: Survey,
    activations: Activations,
    /// How likely each cell was to be chosen.
    policy: Vec<f32>,
    choice: usize,
    /// How far the choice scored above the policy's mean.
    lead: f32,
    report: Report,
    expected_misses: f32,
    surprises: ByChanceEvent<f32>,
    /// The misses that the surprises are worth.
    luck: f32,
}

impl Episode {
    /// Shoots at a uniform layout, choosing by the softmax of the scores at `temperature`.
    pub fn play(model: &Learner, rules: Rules, temperature: f32, random: &mut impl Rng) -> Self {
        let layout = Layout::random(rules, random);
        let ships = layout.cells();
        let mut waters = Waters::new(layout);
        let shoot = || TrainingShot::take(model, &mut waters, temperature, random);
        let shots = std::iter::from_fn(shoot).collect();
        let unknown = waters.chart().unknown();
        let forfeited = if unknown.overlaps(ships) { unknown - ships } else { CellSet::EMPTY };
        Self { shots, ships, forfeited_misses: forfeited.len() as f32 }
    }

    /// The shots that the game would have taken with average luck.
    pub fn count_fair_shots(&self) -> f32 {
        self.shots.iter().map(|shot| 1.0 - shot.luck).sum::<f32>() + self.forfeited_misses
    }

    pub fn find_gradient(&self, model: &Learner, transposed: &Learner) -> Learner {
        let mut gradient = Learner::default();
        let mut later_misses = self.forfeited_misses;
        let mut regret = 0.0;
        for shot in self.shots.iter().rev() {
            let misses = f32::from(shot.report == Report::Miss) + later_misses;
            let unexplained = misses - shot.expected_misses - shot.luck;
            regret += unexplained;
            let mut errors = shot.find_errors(unexplained, regret);
            shot.add_errors_of_bystanders(model, self.ships, &mut errors);
            gradient.add_gradient(transposed, &shot.survey, &shot.activations, &errors);
            later_misses = shot.expected_misses;
        }
        gradient
    }
}

impl TrainingShot {
    /// `None` once the fleet is sunk.
    fn take(
        model: &Learner,
        waters: &mut Waters,
        temperature: f32,
        random: &mut impl Rng,
    ) -> Option<Self> {
        let survey = Survey::from_chart(waters.chart())?;
        let activations = model.network.activate(&survey);
        let scores = model.network.score(&survey, &activations);
        let policy = soften(&survey, &scores, temperature);
        let choice = WeightedIndex::new(&policy).ok()?.sample(random);
        let report = waters.shoot(survey.cells[choice]).ok()?.report;

        let Critic { misses, corrections, prices } = &model.critic;
        let read_choice = |head| activations.read_out(head).nth(choice).unwrap_or_default();
        let surprises: ByChanceEvent<f32> = array::from_fn(|chance_event| {
            let correction = UNIT_OF_CORRECTION * read_choice(&corrections[chance_event]);
            CHANCE_EVENTS[chance_event].measure_surprise(
                &survey.chances_by_cell[choice],
                correction,
                report,
            )
        });
        let priced = surprises.iter().zip(prices).map(|(size, price)| size * read_choice(price));
        let mean_score: f32 = scores.iter().zip(&policy).map(|(score, share)| score * share).sum();
        Some(Self {
            lead: scores[choice] - mean_score,
            expected_misses: UNIT_OF_MISSES * activations.read_out(misses).sum::<f32>(),
            luck: priced.sum(),
            survey,
            activations,
            policy,
            choice,
            report,
            surprises,
        })
    }

    /// A score's lead is fitted to the misses that the shot saved. That is the policy gradient,
    /// with a reward for entropy that equals the temperature.
    fn find_errors(&self, unexplained: f32, regret: f32) -> Errors {
        let cells = 0..self.survey.cells.len();
        let mark = |cell: usize| f32::from(cell == self.choice);
        let propagate_score = |cell| (self.lead + regret) * (mark(cell) - self.policy[cell]);
        let propagate_surprises = |weight: f32| {
            self.surprises
                .map(|size| cells.clone().map(|cell| -weight * size * mark(cell)).collect())
        };
        Errors {
            score: cells.clone().map(propagate_score).collect(),
            critic: Critic {
                misses: vec![-WEIGHT_OF_MISSES * regret; cells.len()],
                corrections: propagate_surprises(WEIGHT_OF_CORRECTION),
                prices: propagate_surprises(WEIGHT_OF_PRICE * unexplained),
            },
        }
    }

    fn add_errors_of_bystanders(&self, model: &Learner, ships: CellSet, errors: &mut Errors) {
        let [head, ..] = &model.critic.corrections;
        let [errors, ..] = &mut errors.critic.corrections;
        for (index, output) in self.activations.read_out(head).enumerate() {
            let cell = self.survey.cells[index];
            let cell_chances = &self.survey.chances_by_cell[index];
            let report = if ships.contains(cell) { Report::Hit } else { Report::Miss };
            let surprise = ChanceEvent::Hit.measure_surprise(
                cell_chances,
                UNIT_OF_CORRECTION * output,
                report,
            );
            errors[index] -= WEIGHT_OF_BYSTANDER * surprise;
        }
    }
}

/// The softmax of the scores of the survey's targets.
fn soften(survey: &Survey, scores: &[f32], temperature: f32) -> Vec<f32> {
    let pairs = survey.cells.iter().zip(scores);
    let scores = pairs.map(|(&cell, &score)| survey.targets.contains(cell).then_some(score));
    let best = scores.clone().flatten().fold(f32::MIN, f32::max);
    let weigh = |score: f32| ((score - best) / temperature).max(NEGLIGIBLE).exp();
    let weights: Vec<f32> = scores.map(|score| score.map_or(0.0, weigh)).collect();
    let total: f32 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}
