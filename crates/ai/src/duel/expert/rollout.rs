//! Once few layouts remain, each promising shot is played out over all of them, with every later
//! shot at the likeliest cell, and the one with the fewest expected misses is taken.

use std::ops::ControlFlow;

use battleship_engine::{Cell, CellSet};

use super::tune;
use crate::atlas::{BySlot, Slot};
use crate::puzzle::Puzzle;

const MOST_SHIPS: usize = 5;
const MOST_CELLS: usize = 64;
const FEWEST_CANDIDATES: usize = 3;
/// Expected misses that differ by less than this share are a tie.
const ROUNDING: f32 = 1e-5;

/// One layout. Its cells are bits, numbered among the unknown cells that some layout uses.
#[derive(Clone, Copy)]
struct World {
    /// The cells that have not been shot.
    cells: u64,
    ships: [u16; MOST_SHIPS],
    weight: f32,
}

type Chances = [f32; MOST_CELLS];

/// The best shots, or `None` if there are too many layouts to search. Empty if there are none.
pub fn search(puzzle: &Puzzle, unknown: CellSet, preferences: &BySlot<f64>) -> Option<CellSet> {
    let slots: Vec<Slot> = puzzle.list_open().collect();
    let cells: Vec<Cell> =
        (slots.iter().map(|&slot| puzzle.atlas.berth(slot).cells).collect::<CellSet>() & unknown)
            .iter()
            .collect();
    if puzzle.fleet.len() > MOST_SHIPS || cells.len() > MOST_CELLS {
        return None;
    }
    let layouts = list_layouts(puzzle)?;
    let number = |slot: Slot| {
        cells
            .iter()
            .enumerate()
            .map(|(bit, &cell)| u64::from(puzzle.atlas.berth(slot).cells.contains(cell)) << bit)
            .sum()
    };
    let (mut hulls, mut identities) = (vec![0], BySlot::filled(0));
    for &slot in &slots {
        identities[slot] = hulls.len() as u16;
        hulls.push(number(slot));
    }
    let build_world = |layout: &[Slot]| {
        let ships =
            std::array::from_fn(|ship| layout.get(ship).map_or(0, |&slot| identities[slot]));
        let weight = layout.iter().map(|&slot| preferences[slot] as f32).product();
        World {
            cells: ships.iter().map(|&ship: &u16| hulls[usize::from(ship)]).sum(),
            ships,
            weight,
        }
    };
    let worlds: Vec<World> = layouts.chunks(puzzle.fleet.len().max(1)).map(build_world).collect();
    Some(choose(&worlds, &hulls).into_iter().map(|bit| cells[bit]).collect())
}

/// Every layout, one after another, unless there are too many.
fn list_layouts(puzzle: &Puzzle) -> Option<Vec<Slot>> {
    let most = tune(6);
    let mut bound = 0.0;
    let mut add_bound = |_: &[Slot], rest: &Puzzle| {
        bound += rest.bound_layouts();
        if bound > 3.0 * most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    puzzle.explain_hits(&mut Vec::new(), &mut { most as u64 }, &mut add_bound).continue_value()?;
    let mut layouts = Vec::new();
    let mut add_layouts = |used: &[Slot], rest: &Puzzle| {
        complete(rest, &mut used.to_vec(), None, &mut layouts);
        if layouts.len() > most as usize * puzzle.fleet.len() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    puzzle
        .explain_hits(&mut Vec::new(), &mut { most as u64 }, &mut add_layouts)
        .continue_value()?;
    Some(layouts)
}

/// Equal ships are fitted in the order of their berths, so that each layout appears once.
fn complete(
    puzzle: &Puzzle,
    ships: &mut Vec<Slot>,
    previous: Option<Slot>,
    layouts: &mut Vec<Slot>,
) {
    let Some(length) = puzzle.fleet.distinct_lengths().next() else {
        return layouts.extend_from_slice(ships);
    };
    for slot in puzzle.open.list(length).filter(|slot| {
        previous.is_none_or(|previous| previous.length != length || previous.index < slot.index)
    }) {
        ships.push(slot);
        complete(&puzzle.fit(slot), ships, Some(slot), layouts);
        ships.pop();
    }
}

fn choose(worlds: &[World], hulls: &[u64]) -> Vec<usize> {
    let certain =
        worlds.iter().map(|world| world.cells).reduce(|common, cells| common & cells).unwrap_or(0);
    if certain != 0 {
        return list_bits(certain).collect();
    }
    let chances = add_up(worlds);
    let mut candidates: Vec<usize> = (0..MOST_CELLS).filter(|&bit| chances[bit] > 0.0).collect();
    candidates.sort_by(|&left, &right| chances[right].total_cmp(&chances[left]));
    let affordable = (tune(7) as usize / worlds.len().max(1)).max(FEWEST_CANDIDATES);
    // Cells that are as likely as the last one taken stay with it, or symmetry would be broken.
    let floor = candidates.get(affordable - 1).map_or(0.0, |&bit| chances[bit]);
    candidates.retain(|&bit| chances[bit] >= floor);
    let misses: Vec<f32> = candidates
        .iter()
        .map(|&bit| play_out(&mut worlds.to_vec(), chances, Some(bit), hulls))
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
fn play_out(
    mut worlds: &mut [World],
    mut chances: Chances,
    mut first: Option<usize>,
    hulls: &[u64],
) -> f32 {
    let mut misses = 0.0;
    let mut live = worlds.iter().fold(0, |live, world| live | world.cells);
    while worlds.len() > 1 && live != 0 {
        let bit = first.take().unwrap_or_else(|| find_likeliest(&chances, live));
        let mut missed = 0;
        live = 0;
        for index in 0..worlds.len() {
            let world = worlds[index];
            let is_miss = world.cells & (1 << bit) == 0;
            worlds.swap(index, missed);
            missed += usize::from(is_miss);
            misses += world.weight * f32::from(is_miss);
            live |= world.cells * u64::from(is_miss);
        }
        let (rest, struck) = worlds.split_at_mut(missed);
        misses += play_out_hit(struck, bit, &mut chances, hulls);
        worlds = rest;
    }
    misses
}

/// Plays on in the worlds where `bit` was a hit, apart for each thing that the shooter may be told.
/// Their share is taken out of `chances`.
fn play_out_hit(worlds: &mut [World], bit: usize, chances: &mut Chances, hulls: &[u64]) -> f32 {
    worlds.iter_mut().for_each(|world| world.cells &= !(1 << bit));
    let find_sunk = |world: &World| {
        let ship = world.ships.into_iter().find(|&ship| hulls[usize::from(ship)] & (1 << bit) != 0);
        ship.filter(|&ship| hulls[usize::from(ship)] & world.cells == 0)
    };
    worlds.sort_unstable_by_key(find_sunk);
    let mut misses = 0.0;
    for group in worlds.chunk_by_mut(|first, second| find_sunk(first) == find_sunk(second)) {
        if let [only] = group {
            list_bits(only.cells).for_each(|bit| chances[bit] -= only.weight);
        } else {
            let share = add_up(group);
            chances.iter_mut().zip(share).for_each(|(chance, share)| *chance -= share);
            misses += play_out(group, share, None, hulls);
        }
    }
    misses
}

fn add_up(worlds: &[World]) -> Chances {
    let mut chances = [0.0; MOST_CELLS];
    for world in worlds {
        list_bits(world.cells).for_each(|bit| chances[bit] += world.weight);
    }
    chances
}

fn find_likeliest(chances: &Chances, live: u64) -> usize {
    list_bits(live)
        .reduce(|best, bit| if chances[bit] > chances[best] { bit } else { best })
        .unwrap_or(0)
}

fn list_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize % MOST_CELLS)?;
        bits &= bits - 1;
        Some(bit)
    })
}
