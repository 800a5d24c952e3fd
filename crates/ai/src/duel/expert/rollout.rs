//! Once few layouts remain, each promising shot is played out over all of them, with every later
//! shot at the likeliest cell, and the one with the fewest expected misses is taken.

use battleship_engine::{Cell, CellSet};

use super::cover;
use super::layouts::MOST_SHIPS;
use crate::atlas::{BySlot, Slot};
use crate::heat::Heat;
use crate::puzzle::Puzzle;

const MOST_CELLS: usize = 100;
/// Shots played out, times layouts, times cells, for one move.
const WORK: usize = 1_000_000;
/// How many shots are played out.
const CANDIDATES: std::ops::RangeInclusive<usize> = 3..=8;
/// Scores that differ by less than this share are a tie.
const ROUNDING: f32 = 1e-5;

/// Cells as bits, numbered among the unknown cells that some ship could be on.
type Bits = u128;
type Chances = [f32; MOST_CELLS];

/// One layout.
#[derive(Clone, Copy)]
struct World {
    /// The cells of its ships that have not been shot.
    cells: Bits,
    /// Indexes into the hulls. The first hull is empty, and stands for no ship.
    ships: [u16; MOST_SHIPS],
    /// The ship that the latest hit sank, or 0.
    sunk: u16,
    weight: f32,
}

struct Playout {
    hulls: Vec<Bits>,
    /// What each cell's chance is multiplied by when the next shot is chosen.
    favour: Chances,
}

/// The best shots among those that `heat` rates highest. Empty if there are no layouts.
pub fn search(
    puzzle: &Puzzle,
    layouts: &[Slot],
    preferences: &BySlot<f64>,
    heat: &Heat,
    cover: CellSet,
) -> CellSet {
    let live = puzzle.list_open().map(|slot| puzzle.atlas.berth(slot).cells).collect::<CellSet>()
        - puzzle.hits;
    let cells: Vec<Cell> = live.iter().collect();
    let mut playout = Playout { hulls: vec![0], favour: [1.0; MOST_CELLS] };
    cover
        .iter()
        .flat_map(|cell| cells.binary_search(&cell))
        .for_each(|bit| playout.favour[bit] = cover::FAVOUR);
    let mut identities = BySlot::filled(0);
    for slot in puzzle.list_open() {
        identities[slot] = playout.hulls.len() as u16;
        let bits =
            puzzle.atlas.berth(slot).cells.iter().flat_map(|cell| cells.binary_search(&cell));
        playout.hulls.push(bits.map(|bit| 1 << bit).sum());
    }
    let build_world = |layout: &[Slot]| {
        let ships: [u16; MOST_SHIPS] =
            std::array::from_fn(|ship| layout.get(ship).map_or(0, |&slot| identities[slot]));
        let weight = layout.iter().map(|&slot| preferences[slot] as f32).product();
        World {
            cells: ships.iter().map(|&ship| playout.hulls[usize::from(ship)]).sum(),
            ships,
            sunk: 0,
            weight,
        }
    };
    let worlds: Vec<World> = layouts.chunks(puzzle.fleet.len().max(1)).map(build_world).collect();
    playout
        .choose(&worlds, |bit| heat[cells[bit]] as f32)
        .into_iter()
        .map(|bit| cells[bit])
        .collect()
}

impl Playout {
    fn choose(&self, worlds: &[World], rate: impl Fn(usize) -> f32) -> Vec<usize> {
        let certain = worlds
            .iter()
            .map(|world| world.cells)
            .reduce(|common, cells| common & cells)
            .unwrap_or(0);
        if certain != 0 {
            return list_bits(certain).collect();
        }
        let chances = add_up(worlds);
        let mut candidates: Vec<usize> =
            (0..MOST_CELLS).filter(|&bit| chances[bit] > 0.0).collect();
        candidates.sort_by(|&left, &right| rate(right).total_cmp(&rate(left)));
        let affordable = (WORK / (worlds.len() * candidates.len()).max(1))
            .clamp(*CANDIDATES.start(), *CANDIDATES.end());
        // Cells that rate as high as the last one taken stay with it, so that symmetry is kept.
        let floor = candidates.get(affordable - 1).map_or(0.0, |&bit| rate(bit));
        candidates.retain(|&bit| rate(bit) >= floor * (1.0 - ROUNDING));
        let misses: Vec<f32> = candidates
            .iter()
            .map(|&bit| self.play(&mut worlds.to_vec(), chances, Some(bit)))
            .collect();
        let fewest = misses.iter().copied().fold(f32::INFINITY, f32::min);
        candidates
            .into_iter()
            .zip(misses)
            .filter(|&(_, misses)| misses <= fewest * (1.0 + ROUNDING))
            .map(|(bit, _)| bit)
            .collect()
    }

    /// The misses, summed by weight over `worlds`, of shooting `first` and then always the likeliest cell.
    fn play(
        &self,
        mut worlds: &mut [World],
        mut chances: Chances,
        mut first: Option<usize>,
    ) -> f32 {
        let mut misses = 0.0;
        let mut live = worlds.iter().fold(0, |live, world| live | world.cells);
        while worlds.len() > 1 && live != 0 {
            let bit = first.take().unwrap_or_else(|| self.find_likeliest(&chances, live));
            let (target, mut missed, mut index) = (1 << bit, worlds.len(), 0);
            live = 0;
            while index < missed {
                if worlds[index].cells & target == 0 {
                    misses += worlds[index].weight;
                    live |= worlds[index].cells;
                    index += 1;
                } else {
                    missed -= 1;
                    worlds.swap(index, missed);
                }
            }
            let (rest, struck) = worlds.split_at_mut(missed);
            misses += self.play_hit(struck, target, &mut chances);
            worlds = rest;
        }
        misses
    }

    /// Plays on in the worlds where `target` was a hit, apart for each thing that the shooter may be
    /// told. Their share is taken out of `chances`.
    fn play_hit(&self, worlds: &mut [World], target: Bits, chances: &mut Chances) -> f32 {
        for world in &mut *worlds {
            world.cells &= !target;
            let struck =
                world.ships.into_iter().find(|&ship| self.hulls[usize::from(ship)] & target != 0);
            world.sunk = struck
                .filter(|&ship| self.hulls[usize::from(ship)] & world.cells == 0)
                .unwrap_or(0);
        }
        worlds.sort_unstable_by_key(|world| world.sunk);
        let mut misses = 0.0;
        for group in worlds.chunk_by_mut(|first, second| first.sunk == second.sunk) {
            if let [only] = group {
                list_bits(only.cells).for_each(|bit| chances[bit] -= only.weight);
            } else {
                let share = add_up(group);
                chances.iter_mut().zip(share).for_each(|(chance, share)| *chance -= share);
                misses += self.play(group, share, None);
            }
        }
        misses
    }

    fn find_likeliest(&self, chances: &Chances, live: Bits) -> usize {
        let rated = list_bits(live).map(|bit| (chances[bit] * self.favour[bit], bit));
        rated
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .map_or(0, |(_, bit)| bit)
    }
}

fn add_up(worlds: &[World]) -> Chances {
    let mut chances = [0.0; MOST_CELLS];
    for world in worlds {
        list_bits(world.cells).for_each(|bit| chances[bit] += world.weight);
    }
    chances
}

fn list_bits(mut bits: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(bit)
    })
}
