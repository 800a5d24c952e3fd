//! What a shot at each cell may find.

use battleship_engine::CellSet;

use super::belief::Beliefs;
use crate::atlas::ByLength;
use crate::heat::ByCell;
use crate::puzzle::Puzzle;

/// The chances of what lies on one cell.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    pub hit: f32,
    pub horizontal: f32,
    /// A ship that this shot would sink.
    pub sinking: ByLength<f32>,
    pub untouched: ByLength<f32>,
    pub damaged: ByLength<f32>,
}

/// The untouched ships under `aimed` cells are left out, since this salvo will find them anyway.
pub fn assess(puzzle: &Puzzle, beliefs: &Beliefs, aimed: CellSet) -> ByCell<Prospect> {
    let mut prospects = ByCell::<Prospect>::default();
    for slot in puzzle.list_open() {
        let (berth, is_damaged) = (puzzle.atlas.berth(slot), puzzle.is_damaged(slot));
        if !is_damaged && berth.cells.overlaps(aimed) {
            continue;
        }
        let chance = beliefs[slot] as f32;
        let sinking = chance * f32::from((berth.cells - puzzle.hits).len() == 1);
        let horizontal = chance * f32::from(berth.placement.heading.is_horizontal());
        for cell in berth.placement.cells() {
            let prospect = &mut prospects[cell];
            prospect.hit += chance;
            prospect.sinking[slot.length] += sinking;
            prospect.horizontal += if slot.length == 1 { chance / 2.0 } else { horizontal };
            let ships = if is_damaged { &mut prospect.damaged } else { &mut prospect.untouched };
            ships[slot.length] += chance;
        }
    }
    prospects
}
