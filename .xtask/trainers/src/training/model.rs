//! The network with the extra heads that only training needs, and its gradient.

use battleship_ai::trainable::{
    Activations, LAYERS, Layer, Matrix, NeuralNetwork, Survey, Vector, WIDTH, add_products, spread,
};
use multiversion::multiversion;
use rand::{Rng, RngExt};

use super::luck::ByChanceEvent;

/// The heads that judge a position, so that a shot's merit can be told from its luck.
#[derive(Clone, Default)]
pub struct Critic<T> {
    /// Each cell's part of the misses still to come.
    pub misses: T,
    /// What to add to each estimated chance, in log odds.
    pub corrections: ByChanceEvent<T>,
    /// How many more misses follow if a chance event comes about.
    pub prices: ByChanceEvent<T>,
}

impl<T> Critic<T> {
    fn heads(&self) -> impl Iterator<Item = &T> {
        [&self.misses].into_iter().chain(&self.corrections).chain(&self.prices)
    }

    fn heads_mut(&mut self) -> impl Iterator<Item = &mut T> {
        [&mut self.misses].into_iter().chain(&mut self.corrections).chain(&mut self.prices)
    }
}

/// Weights, or one number for each weight.
#[derive(Clone, Default)]
pub struct Learner {
    pub network: NeuralNetwork,
    pub critic: Critic<Matrix>,
}

/// How the loss changes with what each head says of each cell.
pub struct Errors {
    pub score: Vec<f32>,
    pub critic: Critic<Vec<f32>>,
}

impl Learner {
    /// The heads start at zero, so that the first games shoot at the likeliest cells.
    pub fn random(random: &mut impl Rng) -> Self {
        let mut model = Self::default();
        for weight in model.network.weights() {
            *weight = random.random_range(-1.0..1.0) / (WIDTH as f32).sqrt();
        }
        model.network.score = Matrix::default();
        model
    }

    pub fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.network.matrices().chain(self.critic.heads_mut())
    }

    pub fn transpose(mut self) -> Self {
        self.matrices().for_each(|matrix| *matrix = transpose(matrix));
        self
    }

    /// Adds the gradient for one position to `self`, by backpropagation.
    pub fn add_gradient(
        &mut self,
        transposed: &Self,
        survey: &Survey,
        activations: &Activations,
        errors: &Errors,
    ) {
        let states = vec![Vector::default(); survey.cells.len()];
        let mut backward =
            Backpropagation { survey, activations, board_state: Vector::default(), states };
        let network = &transposed.network;
        backward.pass_head(&errors.score, &network.score, &mut self.network.score);
        let heads = errors.critic.heads().zip(transposed.critic.heads());
        for ((errors, transposed), gradient) in heads.zip(self.critic.heads_mut()) {
            backward.pass_head(errors, transposed, gradient);
        }
        for (depth, gradient) in self.network.layers.iter_mut().enumerate().rev() {
            backward.pass_layer(depth, &network.layers[depth], gradient);
        }
        add_outer_products(&mut self.network.entry, &survey.features, &backward.states);
        for (depth, gradient) in self.network.board_state.iter_mut().enumerate().rev() {
            let [before, after] =
                [&activations.board_states[depth], &activations.board_states[depth + 1]];
            let change = keep_raised(&backward.board_state, before, after);
            backward.pass_to_board_state(before, change, &network.board_state[depth], gradient);
        }
    }
}

/// How the loss changes with the board state and with the cells' states, on the way back.
struct Backpropagation<'position> {
    survey: &'position Survey,
    activations: &'position Activations,
    board_state: Vector,
    states: Vec<Vector>,
}

impl Backpropagation<'_> {
    fn pass_head(&mut self, errors: &[f32], transposed: &Matrix, gradient: &mut Matrix) {
        if errors.iter().all(|&error| error == 0.0) {
            return;
        }
        let board_state = self.activations.board_state();
        let reader = Vector(transposed.each_ref().map(|column| column.dot(board_state)));
        let mut reader_slope = Vector::default();
        let cells = self.states.iter_mut().zip(&self.activations.states[LAYERS]).zip(errors);
        for ((slope, state), &error) in cells.filter(|&(_, &error)| error != 0.0) {
            slope.add_scaled(&reader, error);
            reader_slope.add_scaled(state, error);
        }
        self.pass_to_board_state(board_state, reader_slope, transposed, gradient);
    }

    fn pass_layer(&mut self, depth: usize, transposed: &Layer, gradient: &mut Layer) {
        let [before, after] =
            [&self.activations.states[depth], &self.activations.states[depth + 1]];
        let changes: Vec<Vector> = (0..before.len())
            .map(|cell| keep_raised(&self.states[cell], &before[cell], &after[cell]))
            .collect();
        let mut total = Vector::default();
        changes.iter().for_each(|change| total.add_scaled(change, 1.0));
        self.pass_to_board_state(
            self.activations.board_state(),
            total,
            &transposed.bias,
            &mut gradient.bias,
        );
        add_outer_products(&mut gradient.own, before, &changes);
        add_products(&mut self.states, &changes, &transposed.own);
        for (reach, links) in self.survey.links.iter().enumerate() {
            // Links run both ways, so spreading is its own transpose.
            let received = spread(&changes, links);
            add_outer_products(&mut gradient.linked[reach], before, &received);
            add_products(&mut self.states, &received, &transposed.linked[reach]);
        }
    }

    fn pass_to_board_state(
        &mut self,
        board_state: &Vector,
        slope: Vector,
        transposed: &Matrix,
        gradient: &mut Matrix,
    ) {
        add_outer_products(gradient, &[*board_state], &[slope]);
        self.board_state.add_scaled(&slope.multiply(transposed), 1.0);
    }
}

pub fn transpose(matrix: &Matrix) -> Matrix {
    std::array::from_fn(|column| Vector(std::array::from_fn(|row| matrix[row].0[column])))
}

/// The slope for the numbers that a layer raised. The others did not depend on it.
fn keep_raised(slope: &Vector, before: &Vector, after: &Vector) -> Vector {
    let keep = |index: usize| if after.0[index] > before.0[index] { slope.0[index] } else { 0.0 };
    Vector(std::array::from_fn(keep))
}

#[multiversion(targets("x86_64+avx2"))]
fn add_outer_products(gradient: &mut Matrix, inputs: &[Vector], slopes: &[Vector]) {
    for (pair, rows) in gradient.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let mut totals = *rows;
        for (input, slope) in inputs.iter().zip(slopes) {
            for (total, &scale) in totals.iter_mut().zip(&input.0[2 * pair..]) {
                total.add_scaled(slope, scale);
            }
        }
        *rows = totals;
    }
}

#[cfg(test)]
mod tests {
    use battleship_engine::{Cell, Heading, Layout, Placement, Preset, Waters};
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::training::muon::combine;

    fn survey_one_hit() -> Survey {
        let rules = Preset::Standard.rules();
        let ship = Placement::new(Cell::new(1, 2), Heading::HORIZONTAL, 3);
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let layout = Layout::random_around(rules, &[ship], rules.size().area().into(), &mut random);
        let mut waters = Waters::new(layout.unwrap());
        waters.shoot(ship.head).unwrap();
        Survey::from_chart(waters.chart()).unwrap()
    }

    #[test]
    fn the_gradient_of_every_matrix_matches_a_finite_difference() {
        const STEP: f32 = 1e-3;
        let survey = survey_one_hit();
        let mut model = Learner::random(&mut ChaCha8Rng::seed_from_u64(1));
        model.network.score = model.network.entry;
        model.critic.heads_mut().for_each(|head| *head = model.network.board_state[0]);
        let add_up_outputs = |model: &Learner| {
            let activations = model.network.activate(&survey);
            let heads = model.critic.heads().chain([&model.network.score]);
            heads.flat_map(|head| activations.read_out(head)).map(f64::from).sum::<f64>()
        };

        let mut errors = Errors { score: vec![1.0; survey.cells.len()], critic: Critic::default() };
        errors.critic.heads_mut().for_each(|head| head.clone_from(&errors.score));
        let mut gradient = Learner::default();
        let activations = model.network.activate(&survey);
        gradient.add_gradient(&model.clone().transpose(), &survey, &activations, &errors);

        for (index, slopes) in gradient.matrices().enumerate() {
            let steepness = slopes.iter().map(|row| row.dot(row)).sum::<f32>().sqrt();
            let [higher, lower] = [STEP, -STEP].map(|step| {
                let mut moved = model.clone();
                let matrix = moved.matrices().nth(index).unwrap();
                *matrix = combine([(1.0, matrix), (step / steepness, slopes)]);
                add_up_outputs(&moved)
            });
            let ratio = (higher - lower) as f32 / (2.0 * STEP * steepness);
            assert!((ratio - 1.0).abs() < 0.02, "matrix {index}: {ratio}");
        }
    }
}
