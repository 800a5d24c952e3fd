//! Lists of cells with a number for each.

use battleship_engine::Cell;

/// Adds up the chances of each cell.
pub fn gather<Key: Ord>(chances: impl Iterator<Item = (Key, f32)>) -> Vec<(Key, f32)> {
    let mut chances: Vec<_> = chances.collect();
    chances.sort_by(|left, right| left.0.cmp(&right.0));
    chances.dedup_by(|later, earlier| {
        let is_same = later.0 == earlier.0;
        earlier.1 += if is_same { later.1 } else { 0.0 };
        is_same
    });
    chances
}

/// Puts the cells that are worth most first.
pub fn rank(targets: &mut [(Cell, f32)]) {
    targets.sort_by(|left, right| right.1.total_cmp(&left.1));
}
