//! Exact counts for four or five ships and no hits.
//!
//! The outer ships are enumerated. The two inner ships then have as many layouts as the product of
//! their open berths, less the pairs of those that clash. Clashing pairs are bits, each outer ship
//! rules some of them out, and inclusion and exclusion gives how many are left: only the pairs that
//! all three outer ships rule out need counting afresh, and there are few of those.

use battleship_engine::{Cell, Fleet};
use multiversion::multiversion;

use crate::atlas::{BySlot, MOST_BERTHS, Slot};
use crate::puzzle::Puzzle;

/// The layouts, with equal ships told apart. Each berth's share, times `weight`, goes to `uses`.
pub(super) fn count(puzzle: &Puzzle, weight: u64, uses: &mut BySlot<u64>) -> u64 {
    // A pass gives the shares of its outer ships only, so a second one swaps the others outwards.
    let mut pending: Vec<u8> = puzzle.fleet.distinct_lengths().collect();
    let mut layouts = 0;
    while !pending.is_empty() {
        let outer_count = puzzle.fleet.len() - 2;
        let newcomers: Vec<u8> = pending.drain(..outer_count.min(pending.len())).collect();
        let others =
            newcomers.iter().try_fold(puzzle.fleet, |fleet, &length| fleet.without(length));
        let order: Vec<u8> =
            newcomers.iter().copied().chain(others.into_iter().flat_map(Fleet::lengths)).collect();
        let (outer, inner) = order.split_at(outer_count);
        let shares = run_pass(puzzle, outer, [inner[0], inner[1]]);
        for (&length, share) in newcomers.iter().zip(&shares) {
            let ships = puzzle.fleet.count(length) as u64;
            puzzle
                .open
                .list(length)
                .for_each(|slot| uses[slot] += share[usize::from(slot.index)] * ships * weight);
        }
        layouts = shares[0].iter().sum();
    }
    layouts
}

type Bits = Vec<u64>;
type Row = [u64; MOST_BERTHS];

/// The clashing pairs of the inner ships, and those of them with a ship on each cell.
struct Clashes {
    total: u64,
    by_cell: Vec<Bits>,
}

impl Clashes {
    fn new(puzzle: &Puzzle, [first, second]: [u8; 2]) -> Self {
        let list_rivals =
            |slot| (puzzle.open[second] - puzzle.atlas.compatible(slot)[second]).indexes();
        let pairs = puzzle.open.list(first).flat_map(|slot| {
            list_rivals(slot).map(move |index| [slot, Slot { length: second, index: index as u8 }])
        });
        let total = pairs.clone().count();
        let mut by_cell = vec![vec![0; total.div_ceil(64)]; 100];
        for (bit, pair) in pairs.enumerate() {
            let cells =
                pair.into_iter().flat_map(|slot| puzzle.atlas.berth(slot).placement.cells());
            cells.for_each(|cell| by_cell[number_cell(cell)][bit / 64] |= 1 << (bit % 64));
        }
        Self { total: total as u64, by_cell }
    }

    /// For each open berth of a length, the pairs that a ship there rules out.
    #[inline(always)]
    fn list_ruled_out(&self, puzzle: &Puzzle, length: u8) -> Vec<Bits> {
        let mut ruled_out = vec![Bits::new(); MOST_BERTHS];
        for slot in puzzle.open.list(length) {
            let bits = &mut ruled_out[usize::from(slot.index)];
            bits.resize(self.by_cell[0].len(), 0);
            for cell in puzzle.atlas.berth(slot).clearance.iter() {
                bits.iter_mut()
                    .zip(&self.by_cell[number_cell(cell)])
                    .for_each(|(word, other)| *word |= other);
            }
        }
        ruled_out
    }
}

fn number_cell(cell: Cell) -> usize {
    (10 * cell.row + cell.column) as usize
}

#[inline(always)]
fn count_common(first: &[u64], second: &[u64]) -> u64 {
    first.iter().zip(second).map(|(first, second)| u64::from((first & second).count_ones())).sum()
}

/// For each berth of one ship and each of another, how many pairs both rule out.
#[inline(always)]
fn tabulate_common(rows: &[Bits], columns: &[Bits]) -> Vec<Row> {
    let mut table = vec![[0; MOST_BERTHS]; rows.len()];
    for (row, bits) in table.iter_mut().zip(rows) {
        for (common, other) in row.iter_mut().zip(columns) {
            *common = count_common(bits, other);
        }
    }
    table
}

/// How many layouts use each berth of each outer ship.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt", "x86_64+popcnt"))]
fn run_pass(puzzle: &Puzzle, outer: &[u8], inner: [u8; 2]) -> [Row; 3] {
    let clashes = Clashes::new(puzzle, inner);
    let [first, second] = [outer[0], outer[1]];
    let [by_first, by_second] =
        [clashes.list_ruled_out(puzzle, first), clashes.list_ruled_out(puzzle, second)];
    let by_third =
        outer.get(2).map_or_else(Vec::new, |&third| clashes.list_ruled_out(puzzle, third));
    let [with_first, with_second] =
        [tabulate_common(&by_first, &by_third), tabulate_common(&by_second, &by_third)];
    let [first_sizes, second_sizes, third_sizes] = [&by_first, &by_second, &by_third]
        .map(|all| all.iter().map(|bits| count_common(bits, bits)).collect::<Vec<_>>());
    let (mut shares, mut shared) = ([[0; MOST_BERTHS]; 3], Vec::new());
    for first_slot in puzzle.open.list(first) {
        let (after_first, one) = (puzzle.fit(first_slot), usize::from(first_slot.index));
        for second_slot in after_first.open.list(second) {
            let open = after_first.open.intersect(puzzle.atlas.compatible(second_slot));
            let two = usize::from(second_slot.index);
            let clashing = clashes.total + count_common(&by_first[one], &by_second[two])
                - first_sizes[one]
                - second_sizes[two];
            let [left, right] = inner.map(|length| open[length]);
            let mut found = left.count() * right.count() - clashing;
            if let Some(&third) = outer.get(2) {
                shared.clear();
                let words =
                    by_first[one].iter().zip(&by_second[two]).map(|(first, second)| first & second);
                shared.extend(words.enumerate().filter(|&(_, word)| word != 0));
                found = 0;
                for third_slot in open.list(third) {
                    let (compatible, three) =
                        (puzzle.atlas.compatible(third_slot), usize::from(third_slot.index));
                    let mut newly_ruled_out = third_sizes[three];
                    for &(position, word) in &shared {
                        newly_ruled_out +=
                            u64::from((word & by_third[three][position]).count_ones());
                    }
                    newly_ruled_out -= with_first[one][three] + with_second[two][three];
                    let pairs = (left & compatible[inner[0]]).count()
                        * (right & compatible[inner[1]]).count();
                    let layouts = pairs - (clashing - newly_ruled_out);
                    shares[2][three] += layouts;
                    found += layouts;
                }
            }
            shares[0][one] += found;
            shares[1][two] += found;
        }
    }
    shares
}
