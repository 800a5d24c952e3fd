//! The parts of `expert` and `master` that a trainer works on. Playing needs none of them.

pub use crate::duel::expert::algebra::{Matrix, Vector, WIDTH, add_products};
pub use crate::duel::expert::cell_chances::CellChances;
pub use crate::duel::expert::network::{Activations, LAYERS, Layer, NeuralNetwork, spread};
pub use crate::duel::expert::survey::{CellPair, Survey};
pub use crate::duel::master::balance::{BALANCES, Balance};
pub use crate::duel::master::offsets::Offsets;
pub use crate::tactics::Tactician;
pub use crate::tactics::weights::{Foresight, Recall, Style, Weight};
