//! The Muon optimiser of Jordan and others: momentum, with each matrix's step made orthogonal so
//! that faint directions are learnt as fast as loud ones.

use battleship_ai::trainable::{Matrix, add_products};

use super::model::{Learner, transpose};

const MOMENTUM: f32 = 0.9;
/// The odd polynomial that drives singular values towards 1, and how often it is applied.
const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 6;

#[derive(Default)]
pub struct Muon {
    velocity: Learner,
}

impl Muon {
    pub fn descend(&mut self, model: &mut Learner, mut gradient: Learner, rate: f32) {
        let slopes = self.velocity.matrices().zip(gradient.matrices());
        for (weights, (velocity, slope)) in model.matrices().zip(slopes) {
            *velocity = combine([(MOMENTUM, velocity), (1.0, slope)]);
            *weights = combine([(1.0, weights), (-rate, &orthogonalise(velocity))]);
        }
    }
}

/// By Newton–Schulz iteration.
fn orthogonalise(matrix: &Matrix) -> Matrix {
    let norm = matrix.iter().map(|row| row.dot(row)).sum::<f32>().sqrt();
    let start = combine([(1.0 / norm.max(f32::EPSILON), matrix)]);
    (0..ROUNDS).fold(start, |matrix, _| {
        let square = multiply(&matrix, &transpose(&matrix));
        let cube = multiply(&square, &matrix);
        let [first, third, fifth] = COEFFICIENTS;
        combine([(first, &matrix), (third, &cube), (fifth, &multiply(&square, &cube))])
    })
}

fn multiply(left: &Matrix, right: &Matrix) -> Matrix {
    let mut product = Matrix::default();
    add_products(&mut product, left, right);
    product
}

pub fn combine<const COUNT: usize>(terms: [(f32, &Matrix); COUNT]) -> Matrix {
    let mut sum = Matrix::default();
    for (scale, matrix) in terms {
        sum.iter_mut().zip(matrix).for_each(|(total, row)| total.add_scaled(row, scale));
    }
    sum
}
