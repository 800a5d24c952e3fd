//! The network's arithmetic. It only adds and multiplies, in a fixed order, so that every platform
//! gets the same bits and a seed repeats a game.

use multiversion::multiversion;

/// How many numbers a vector has.
pub const WIDTH: usize = 32;

/// What the network knows of one cell, or of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(32))]
pub struct Vector(pub [f32; WIDTH]);

/// One row for each number of the input.
pub type Matrix = [Vector; WIDTH];

impl Vector {
    /// The parts one after another, and then zeros. They must fit.
    #[inline(always)]
    pub(crate) fn join<const COUNT: usize>(parts: [&[f32]; COUNT]) -> Self {
        let mut vector = Self::default();
        let mut start = 0;
        for part in parts {
            vector.0[start..][..part.len()].copy_from_slice(part);
            start += part.len();
        }
        vector
    }

    /// Adds a multiple of another vector.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, scale: f32) {
        self.0 = std::array::from_fn(|index| self.0[index] + scale * other.0[index]);
    }

    /// The inner product.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        const LANES: usize = 8;
        let mut sums = [0.0; LANES];
        let [own, other] = [self, other].map(|vector| vector.0.as_chunks::<LANES>().0);
        for (own, other) in own.iter().zip(other) {
            sums = std::array::from_fn(|lane| sums[lane] + own[lane] * other[lane]);
        }
        sums.iter().sum()
    }

    /// The vector plus the positive parts of `change`.
    #[inline(always)]
    pub(crate) fn raise(&self, change: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + change.0[index].max(0.0)))
    }

    /// The product of this row and a matrix.
    pub fn multiply(&self, matrix: &Matrix) -> Self {
        let mut product = [Self::default()];
        add_block(&mut product, &[*self], matrix);
        product[0]
    }
}

/// Adds the product of each input and the matrix to its sum. Two at a time share their loads.
#[multiversion(targets("x86_64+avx2"))]
pub fn add_products(sums: &mut [Vector], inputs: &[Vector], matrix: &Matrix) {
    let (sum_pairs, odd_sum) = sums.as_chunks_mut();
    let (pairs, odd_input) = inputs.as_chunks();
    for (sums, inputs) in sum_pairs.iter_mut().zip(pairs) {
        add_block::<2>(sums, inputs, matrix);
    }
    for (sum, input) in odd_sum.iter_mut().zip(odd_input) {
        add_block(std::array::from_mut(sum), std::array::from_ref(input), matrix);
    }
}

#[inline(always)]
fn add_block<const COUNT: usize>(
    sums: &mut [Vector; COUNT],
    inputs: &[Vector; COUNT],
    matrix: &Matrix,
) {
    let mut totals = *sums;
    for (index, row) in matrix.iter().enumerate() {
        for (total, input) in totals.iter_mut().zip(inputs) {
            total.add_scaled(row, input.0[index]);
        }
    }
    *sums = totals;
}
