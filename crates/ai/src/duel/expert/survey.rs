//! A position as the network sees it: numbers for each cell that could hold a ship, and numbers for
//! the whole board. Turning or mirroring the board changes none of them. The divisors only bring
//! the numbers near 1. Any change here needs the network to be trained again.

use battleship_engine::{Cell, CellSet, Chart, Heading, Touching};

use super::algebra::Vector;
use super::belief;
use super::cell_chances::{self, CellChances};
use super::cover::Covers;
use super::lattice::Lattices;
use crate::berth_table::{ByLength, BySlot};
use crate::duel::first_of;
use crate::heat::ByCell;
use crate::puzzle::Puzzle;

/// Cells are linked to those this many steps away in a straight line.
pub const REACHES: [i32; 2] = [1, 2];
const LATTICE_LENGTHS: [u8; 3] = [2, 3, 4];

/// The indexes of two cells that one ship could lie across.
pub type CellPair = [usize; 2];

/// A position as the network sees it.
pub struct Survey {
    pub(crate) possible: CellSet,
    /// The cells that could hold a ship, in the order of the lists below.
    pub cells: Vec<Cell>,
    /// The cells to choose from. A ship that has been hit is finished off before the hunt goes on.
    pub targets: CellSet,
    /// What a shot at each may find.
    pub chances_by_cell: Vec<CellChances>,
    pub(crate) best_hit: f32,
    /// What the network is told of each.
    pub features: Vec<Vector>,
    /// The linked cells, by reach.
    pub links: [Vec<CellPair>; REACHES.len()],
    /// What the network is told of the whole board.
    pub context: Vector,
}

impl Survey {
    /// For one shot at a stranger's fleet. `None` if too many hits are open to be explained.
    pub fn from_chart(chart: &Chart) -> Option<Self> {
        Self::take(&Puzzle::from(chart), &BySlot::filled(1.0), CellSet::EMPTY)
    }

    /// `aimed` cells are already part of this salvo. `None` if the puzzle has no estimate.
    pub(crate) fn take(puzzle: &Puzzle, preferences: &BySlot<f64>, aimed: CellSet) -> Option<Self> {
        let beliefs = belief::estimate(puzzle, preferences)?;
        let board = cell_chances::assess(puzzle, &beliefs, aimed);
        let open = puzzle.find_open_cells();
        let possible: CellSet =
            (open - puzzle.hits - aimed).iter().filter(|&cell| board[cell].hit > 0.0).collect();
        let cells: Vec<Cell> = possible.iter().collect();
        let overview = Overview::new(puzzle, &cells, &board);
        let wounds = cells.iter().copied().filter(|&cell| board[cell].damaged.sum() > 0.0);
        Some(Self {
            targets: first_of([wounds.collect(), possible]),
            possible,
            chances_by_cell: cells.iter().map(|&cell| board[cell]).collect(),
            best_hit: overview.best_hit,
            features: cells
                .iter()
                .map(|&cell| overview.describe_cell(cell, &board[cell]))
                .collect(),
            links: REACHES.map(|reach| link(possible, puzzle.hits, reach)),
            context: overview.describe_board(puzzle, cells.len()),
            cells,
        })
    }
}

/// Links the cells that are `reach` steps apart with no water between them.
fn link(cells: CellSet, hits: CellSet, reach: i32) -> Vec<CellPair> {
    let mut indexes = ByCell::<usize>::default();
    cells.iter().enumerate().for_each(|(index, cell)| indexes[cell] = index);
    let mut links = Vec::with_capacity(2 * cells.len());
    for cell in cells.iter() {
        for heading in [Heading::East, Heading::South] {
            let walk = |steps| cell.step(heading, steps);
            let is_clear = (1..reach).all(|steps| (cells | hits).contains(walk(steps)));
            if is_clear && cells.contains(walk(reach)) {
                links.push([indexes[cell], indexes[walk(reach)]]);
            }
        }
    }
    links
}

/// What each cell is measured against.
struct Overview {
    best_hit: f32,
    best_sinking: f32,
    hunts: ByLength<Hunt>,
    covers: Covers,
    lattices: [Lattices; LATTICE_LENGTHS.len()],
}

/// The search for the untouched ships of one length.
struct Hunt {
    ships: f32,
    best_chance: f32,
}

impl Overview {
    fn new(puzzle: &Puzzle, cells: &[Cell], board: &ByCell<CellChances>) -> Self {
        let chances_by_cell = cells.iter().map(|&cell| &board[cell]);
        let could_hide = |length, cell| board[cell].untouched[length] > 0.0;
        let hideouts: CellSet = cells.iter().copied().filter(|&cell| could_hide(2, cell)).collect();
        let dominoes = puzzle.open.list(2).map(|slot| puzzle.berth_table.berth(slot));
        let dominoes = dominoes.filter(|berth| berth.cells.is_subset(hideouts));
        Self {
            best_hit: chances_by_cell
                .clone()
                .map(|cell_chances| cell_chances.hit)
                .fold(0.0, f32::max),
            best_sinking: chances_by_cell.clone().map(CellChances::any_wreck).fold(0.0, f32::max),
            hunts: ByLength::from_fn(|length| {
                let chances =
                    chances_by_cell.clone().map(|cell_chances| cell_chances.untouched[length]);
                Hunt {
                    ships: chances.clone().sum::<f32>() / f32::from(length),
                    best_chance: chances.fold(f32::MIN_POSITIVE, f32::max),
                }
            }),
            covers: Covers::find(dominoes.map(|berth| berth.placement)),
            lattices: LATTICE_LENGTHS.map(|length| {
                let hideouts = cells.iter().copied().filter(|&cell| could_hide(length, cell));
                Lattices::count(length, hideouts)
            }),
        }
    }

    fn describe_cell(&self, cell: Cell, cell_chances: &CellChances) -> Vector {
        let general = [
            cell_chances.hit / self.best_hit,
            cell_chances.hit,
            cell_chances.any_wreck(),
            2.0 * cell_chances.horizontal.min(cell_chances.hit - cell_chances.horizontal)
                / self.best_hit,
            self.covers.in_some.contains(cell).into(),
            self.covers.in_all.contains(cell).into(),
            1.0,
        ];
        let by_length = ByLength::from_fn(|length| {
            let untouched = cell_chances.untouched[length];
            [
                untouched / self.hunts[length].best_chance,
                2.0 * untouched / self.best_hit,
                2.0 * cell_chances.damaged[length] / self.best_hit,
            ]
        });
        let by_lattice = self.lattices.each_ref().map(|lattices| {
            let detour = (lattices.find_smallest_through(cell) - lattices.find_smallest()) as f32;
            [detour / (detour + 1.0), detour / (detour + 6.0)]
        });
        Vector::join([&general, by_length.values().as_flattened(), by_lattice.as_flattened()])
    }

    fn describe_board(&self, puzzle: &Puzzle, cells: usize) -> Vector {
        let general = [
            self.best_hit,
            self.best_sinking,
            cells as f32 / 50.0,
            (puzzle.hits.len() as f32).sqrt() / 2.0,
            puzzle.hits.is_empty().into(),
            self.covers.size as f32 / 25.0,
            (puzzle.berth_table.touching() == Touching::Any).into(),
            (puzzle.berth_table.touching() == Touching::None).into(),
            1.0,
        ];
        let by_length = ByLength::from_fn(|length| {
            let Hunt { ships, best_chance } = self.hunts[length];
            [
                (puzzle.fleet.count(length) as f32).sqrt(),
                ships / 2.0,
                ships.min(1.0) * puzzle.open[length].count() as f32 / 100.0,
                2.0 * best_chance.sqrt(),
            ]
        });
        let by_lattice =
            self.lattices.each_ref().map(|lattices| lattices.find_smallest() as f32 / 25.0);
        Vector::join([&general, by_length.values().as_flattened(), &by_lattice])
    }
}
