//! What a shot at each cell may find.

use battleship_engine::CellSet;

use super::belief::Beliefs;
use crate::berth_table::ByLength;
use crate::heat::ByCell;
use crate::puzzle::Puzzle;

/// The chances of what lies on one cell.
#[derive(Clone, Copy, Default)]
pub struct CellChances {
    /// Any ship.
    pub hit: f32,
    pub(crate) horizontal: f32,
    /// A ship that this shot would sink.
    pub(crate) sinking: ByLength<f32>,
    pub(crate) untouched: ByLength<f32>,
    pub(crate) damaged: ByLength<f32>,
}

impl CellChances {
    /// The chance that the shot sinks a ship.
    pub fn any_wreck(&self) -> f32 {
        self.sinking.sum()
    }

    /// The chance that it sinks one of a length, from 1 to 5.
    pub fn wreck(&self, length: u8) -> f32 {
        self.sinking[length]
    }
}

/// The untouched ships under `aimed` cells are left out, since this salvo will find them anyway.
pub fn assess(puzzle: &Puzzle, beliefs: &Beliefs, aimed: CellSet) -> ByCell<CellChances> {
    let mut chances_by_cell = ByCell::<CellChances>::default();
    for slot in puzzle.list_open() {
        let berth = puzzle.berth_table.berth(slot);
        let is_damaged = puzzle.is_damaged(slot);
        if !is_damaged && berth.cells.overlaps(aimed) {
            continue;
        }
        let chance = beliefs[slot] as f32;
        let sinking = chance * f32::from((berth.cells - puzzle.hits).len() == 1);
        let horizontal = chance * f32::from(berth.placement.heading.is_horizontal());
        for cell in berth.placement.cells() {
            let cell_chances = &mut chances_by_cell[cell];
            cell_chances.hit += chance;
            cell_chances.sinking[slot.length] += sinking;
            cell_chances.horizontal += if slot.length == 1 { chance / 2.0 } else { horizontal };
            let ships =
                if is_damaged { &mut cell_chances.damaged } else { &mut cell_chances.untouched };
            ships[slot.length] += chance;
        }
    }
    chances_by_cell
}
