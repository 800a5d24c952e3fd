//! Exact counts for four or five ships and no hits.
//!
//! The outer ships are enumerated. The two inner ships then have as many layouts as the product of
//! their open berths, less the pairs of those that clash. Clashing pairs are bits, each outer ship
//! rules some of them out, and inclusion and exclusion gives how many are left: only the pairs that
//! all three outer ships rule out need counting afresh, and there are few of those.

mod clashes;

use battleship_engine::Fleet;
use multiversion::multiversion;

use crate::berth_table::{BySlot, MOST_BERTHS, Slots};
use crate::puzzle::Puzzle;
use clashes::{BerthCounts, Clashes, Column, RuledOut};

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

/// How many layouts use each berth of each outer ship.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt", "x86_64+popcnt"))]
fn run_pass(puzzle: &Puzzle, outer: &[u8], inner: [u8; 2]) -> [BerthCounts; 3] {
    let clashes = Clashes::new(puzzle, inner);
    let by_first = clashes.rule_out(puzzle, outer[0]);
    let by_second = clashes.rule_out(puzzle, outer[1]);
    let by_both = by_first.tabulate_common(&by_second);
    let third_ship = outer
        .get(2)
        .map(|&length| ThirdShip::new(puzzle, &clashes, length, [&by_first, &by_second]));
    let mut shares = [[0; MOST_BERTHS]; 3];
    for first_slot in puzzle.open.list(outer[0]) {
        let after_first = puzzle.fit(first_slot);
        for second_slot in after_first.open.list(outer[1]) {
            let [first, second] = [first_slot, second_slot].map(|slot| usize::from(slot.index));
            let start = Start {
                berths: [first, second],
                open: after_first.open.intersect(puzzle.berth_table.compatible(second_slot)),
                clashing: clashes.total + by_both[first][second]
                    - by_first.sizes[first]
                    - by_second.sizes[second],
            };
            let found = match &third_ship {
                Some(ship) => ship.count(puzzle, &start, inner, &mut shares[2]),
                None => {
                    start.open[inner[0]].count() * start.open[inner[1]].count() - start.clashing
                }
            };
            shares[0][first] += found;
            shares[1][second] += found;
        }
    }
    shares
}

/// A way to lay the first two outer ships.
struct Start {
    berths: [usize; 2],
    open: Slots,
    /// How many clashing pairs neither ship rules out.
    clashing: u64,
}

/// The last of three outer ships, with what it rules out alone and in common with the other two.
struct ThirdShip<'pass> {
    length: u8,
    alone: BerthCounts,
    columns: Vec<Column>,
    others: [&'pass RuledOut; 2],
    with_others: [Vec<BerthCounts>; 2],
}

impl<'pass> ThirdShip<'pass> {
    #[inline(always)]
    fn new(puzzle: &Puzzle, clashes: &Clashes, length: u8, others: [&'pass RuledOut; 2]) -> Self {
        let own = clashes.rule_out(puzzle, length);
        let with_others = [others[0].tabulate_common(&own), others[1].tabulate_common(&own)];
        Self { length, alone: own.sizes, columns: own.transpose(), others, with_others }
    }

    /// The layouts that complete a start. Each berth's share of them goes to `shares`.
    #[inline(always)]
    fn count(
        &self,
        puzzle: &Puzzle,
        start: &Start,
        inner: [u8; 2],
        shares: &mut BerthCounts,
    ) -> u64 {
        let [first, second] = start.berths;
        let with_first = &self.with_others[0][first];
        let with_second = &self.with_others[1][second];
        let with_both = self.count_with_both(start.berths);
        let [left, right] = inner.map(|length| start.open[length]);
        let mut found = 0;
        for slot in start.open.list(self.length) {
            let compatible = puzzle.berth_table.compatible(slot);
            let third = usize::from(slot.index);
            let newly_ruled_out =
                self.alone[third] + with_both[third] - with_first[third] - with_second[third];
            let pairs =
                (left & compatible[inner[0]]).count() * (right & compatible[inner[1]]).count();
            let layouts = pairs - (start.clashing - newly_ruled_out);
            shares[third] += layouts;
            found += layouts;
        }
        found
    }

    /// For each berth, how many pairs all three ships rule out.
    #[inline(always)]
    fn count_with_both(&self, [first, second]: [usize; 2]) -> BerthCounts {
        let mut counts = [0; MOST_BERTHS];
        let words = self.others[0].by_berth[first].iter().zip(&self.others[1].by_berth[second]);
        for ((first_word, second_word), column) in words.zip(&self.columns) {
            let shared = first_word & second_word;
            if shared != 0 {
                for (count, word) in counts[column.first_berth..].iter_mut().zip(&column.words) {
                    *count += u64::from((shared & word).count_ones());
                }
            }
        }
        counts
    }
}
