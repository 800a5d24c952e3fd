//! The cells from which the two-cell ship can be cornered in the fewest shots.
//!
//! Its berths are the edges of a bipartite graph, and the shots that corner it are a vertex cover.
//! By König's theorem, a cell is in some minimum cover exactly when every maximum matching uses it.
//! The idea of favouring those cells is from the Broadside engine.

use battleship_engine::{Cell, CellSet};
use pathfinding::directed::bfs::{bfs, bfs_reach};

use crate::heat::ByCell;
use crate::puzzle::Puzzle;

/// What the score of such a cell is multiplied by.
pub const FAVOUR: f32 = 1.25;

/// Leaves out the berths on `settled` cells.
pub fn find_cover_cells(puzzle: &Puzzle, settled: CellSet) -> CellSet {
    let berths = puzzle.open.list(2).map(|slot| puzzle.atlas.berth(slot));
    let dominoes =
        berths.filter(|berth| !berth.cells.overlaps(settled)).map(|berth| berth.placement);
    let (mut links, mut partners, mut cells) =
        (ByCell::<CellSet>::default(), ByCell::<Option<Cell>>::default(), CellSet::EMPTY);
    for domino in dominoes {
        let [head, tail] = [domino.cell(0), domino.cell(1)];
        links[head] |= tail.into();
        links[tail] |= head.into();
        cells |= domino.area().into();
        if partners[head].or(partners[tail]).is_none() {
            (partners[head], partners[tail]) = (Some(tail), Some(head));
        }
    }
    for cell in cells.iter().filter(|cell| (cell.row + cell.column) % 2 == 0) {
        if partners[cell].is_none() {
            augment(cell, &links, &mut partners);
        }
    }
    let unmatched: CellSet = cells.iter().filter(|&cell| partners[cell].is_none()).collect();
    let list_avoidable = |cell: &Option<Cell>| {
        let next = cell.map_or(unmatched, |cell| {
            links[cell].iter().filter_map(|neighbour| partners[neighbour]).collect()
        });
        next.iter().map(Some)
    };
    cells - bfs_reach(None, list_avoidable).flatten().collect()
}

/// Matches `start` if some alternating path leads from it to an unmatched cell.
fn augment(start: Cell, links: &ByCell<CellSet>, partners: &mut ByCell<Option<Cell>>) {
    let is_far_side = |cell: Cell| (cell.row + cell.column - start.row - start.column) % 2 != 0;
    let list_next = |&cell: &Cell| {
        if is_far_side(cell) { partners[cell].into_iter().collect() } else { links[cell] }.iter()
    };
    let path = bfs(&start, list_next, |&cell| is_far_side(cell) && partners[cell].is_none());
    for &[near, far] in path.unwrap_or_default().as_chunks().0 {
        (partners[near], partners[far]) = (Some(far), Some(near));
    }
}
