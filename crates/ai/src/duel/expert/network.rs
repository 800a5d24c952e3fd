//! A small graph network that scores each cell by the shots that it saves in the long run.
//!
//! Each cell starts from its features, and in each layer adds what it makes of itself and the cells
//! linked to it. The whole board sets a *board state*, which biases the layers and reads out the result.

use std::sync::LazyLock;

use super::algebra::{Matrix, Vector, add_products};
use super::survey::{CellPair, REACHES, Survey};

/// How many times the cells pass numbers to each other.
pub const LAYERS: usize = 4;
const BOARD_LAYERS: usize = 2;
/// A cell has up to four links of one reach.
const SHARE_OF_LINK: f32 = 0.25;
/// The score of the likeliest hit before the network has its say, and the unit of what it adds.
const HEAD_START: f32 = 0.5;
const UNIT: f32 = 0.05;

const WEIGHTS: &[u8] = include_bytes!("network.bin");
pub static TRAINED: LazyLock<NeuralNetwork> = LazyLock::new(|| NeuralNetwork::read(WEIGHTS));

/// The weights that score each cell of a [`Survey`].
#[derive(Clone, Default)]
pub struct NeuralNetwork {
    /// Turn the survey's context into the board state.
    pub board_state: [Matrix; BOARD_LAYERS],
    /// Turns a cell's features into its first state.
    pub entry: Matrix,
    /// In the order that they are applied.
    pub layers: [Layer; LAYERS],
    /// The head that reads out the scores.
    pub score: Matrix,
}

/// What one layer adds to a cell's state.
#[derive(Clone, Default)]
pub struct Layer {
    /// From the board state.
    pub bias: Matrix,
    /// From the cell's own state.
    pub own: Matrix,
    /// From the cells linked to it, by reach.
    pub linked: [Matrix; REACHES.len()],
}

/// What the network made of a survey, before the first layer and after each one.
pub struct Activations {
    /// Of the whole board.
    pub board_states: [Vector; BOARD_LAYERS + 1],
    /// Of each cell.
    pub states: [Vec<Vector>; LAYERS + 1],
}

impl NeuralNetwork {
    /// The weights are little-endian `f32`, in the order of [`Self::matrices`].
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let mut network = Self::default();
        for (weight, &bytes) in network.weights().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        network
    }

    /// Every weight, in the order of [`Self::matrices`].
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.matrices().flatten().flat_map(|row| &mut row.0)
    }

    /// Every matrix, from the input to the scores.
    pub fn matrices(&mut self) -> impl Iterator<Item = &mut Matrix> {
        let layers = self.layers.iter_mut().flat_map(|layer| {
            [&mut layer.bias, &mut layer.own].into_iter().chain(&mut layer.linked)
        });
        self.board_state.iter_mut().chain([&mut self.entry]).chain(layers).chain([&mut self.score])
    }

    /// Passes a survey through every layer.
    pub fn activate(&self, survey: &Survey) -> Activations {
        let mut activations =
            Activations { board_states: [survey.context; _], states: Default::default() };
        for (depth, matrix) in self.board_state.iter().enumerate() {
            let board_state = activations.board_states[depth];
            activations.board_states[depth + 1] = board_state.raise(&board_state.multiply(matrix));
        }
        activations.states[0] = vec![Vector::default(); survey.cells.len()];
        add_products(&mut activations.states[0], &survey.features, &self.entry);
        for (depth, layer) in self.layers.iter().enumerate() {
            activations.states[depth + 1] =
                layer.apply(&activations.states[depth], activations.board_state(), survey);
        }
        activations
    }

    /// One score for each cell of the survey. Only the differences between them mean anything.
    pub fn score(&self, survey: &Survey, activations: &Activations) -> Vec<f32> {
        let shares =
            survey.chances_by_cell.iter().map(|cell_chances| cell_chances.hit / survey.best_hit);
        let pairs = shares.zip(activations.read_out(&self.score));
        pairs.map(|(share, opinion)| HEAD_START * share + UNIT * opinion).collect()
    }
}

impl Layer {
    fn apply(&self, states: &[Vector], board_state: &Vector, survey: &Survey) -> Vec<Vector> {
        let mut changes = vec![board_state.multiply(&self.bias); states.len()];
        add_products(&mut changes, states, &self.own);
        for (links, matrix) in survey.links.iter().zip(&self.linked) {
            add_products(&mut changes, &spread(states, links), matrix);
        }
        changes.iter_mut().zip(states).for_each(|(change, state)| *change = state.raise(change));
        changes
    }
}

impl Activations {
    /// The last of the board states.
    pub fn board_state(&self) -> &Vector {
        &self.board_states[BOARD_LAYERS]
    }

    /// One number for each cell.
    pub fn read_out(&self, head: &Matrix) -> impl Iterator<Item = f32> {
        let reader = self.board_state().multiply(head);
        self.states[LAYERS].iter().map(move |state| state.dot(&reader))
    }
}

/// What each cell receives from the cells linked to it.
pub fn spread(states: &[Vector], links: &[CellPair]) -> Vec<Vector> {
    let mut received = vec![Vector::default(); states.len()];
    for &[first, second] in links {
        received[first].add_scaled(&states[second], SHARE_OF_LINK);
        received[second].add_scaled(&states[first], SHARE_OF_LINK);
    }
    received
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_holds_one_finite_number_for_each_weight() {
        let mut network = NeuralNetwork::read(WEIGHTS);
        assert_eq!(network.weights().count() * size_of::<f32>(), WEIGHTS.len());
        assert!(network.weights().all(|weight| weight.is_finite()));
    }
}
