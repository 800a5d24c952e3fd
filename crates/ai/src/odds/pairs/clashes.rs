//! The pairs of berths on which two ships would clash, one bit for each pair.

use crate::berth_table::{MOST_BERTHS, Slot};
use crate::heat::ByCell;
use crate::puzzle::Puzzle;

type Bits = Vec<u64>;

/// A number for each berth of one ship.
pub(super) type BerthCounts = [u64; MOST_BERTHS];

/// The clashing pairs of two ships, and those of them with a ship on each cell.
pub(super) struct Clashes {
    pub total: u64,
    by_cell: ByCell<Bits>,
}

impl Clashes {
    pub fn new(puzzle: &Puzzle, lengths: [u8; 2]) -> Self {
        let pairs = list_clashing(puzzle, lengths);
        let mut by_cell = ByCell::filled(&vec![0; pairs.len().div_ceil(64)]);
        for (bit, pair) in pairs.iter().enumerate() {
            let cells =
                pair.iter().flat_map(|&slot| puzzle.berth_table.berth(slot).placement.cells());
            cells.for_each(|cell| by_cell[cell][bit / 64] |= 1 << (bit % 64));
        }
        Self { total: pairs.len() as u64, by_cell }
    }

    /// The pairs that another ship rules out, from each of its open berths.
    #[inline(always)]
    pub fn rule_out(&self, puzzle: &Puzzle, length: u8) -> RuledOut {
        let mut ruled_out =
            RuledOut { by_berth: vec![Bits::new(); MOST_BERTHS], sizes: [0; MOST_BERTHS] };
        for slot in puzzle.open.list(length) {
            let mut bits = vec![0; self.total.div_ceil(64) as usize];
            for cell in puzzle.berth_table.berth(slot).clearance.iter() {
                let on_cell = &self.by_cell[cell];
                bits.iter_mut().zip(on_cell).for_each(|(word, other)| *word |= other);
            }
            ruled_out.sizes[usize::from(slot.index)] = count_common(&bits, &bits);
            ruled_out.by_berth[usize::from(slot.index)] = bits;
        }
        ruled_out
    }
}

/// Pairs in the same part of the board come together, so a ship rules out bits in few words.
fn list_clashing(puzzle: &Puzzle, [first, second]: [u8; 2]) -> Vec<[Slot; 2]> {
    let list_pairs = |slot| {
        let rivals = puzzle.open.subtract(puzzle.berth_table.compatible(slot));
        rivals.list(second).map(move |rival| [slot, rival])
    };
    let mut pairs: Vec<_> = puzzle.open.list(first).flat_map(list_pairs).collect();
    pairs.sort_by_cached_key(|pair| {
        let [own, rival] = pair.map(|slot| puzzle.berth_table.berth(slot).placement.area());
        [
            own.first.row.min(rival.first.row),
            own.first.column.min(rival.first.column),
            own.last.row.max(rival.last.row),
            own.last.column.max(rival.last.column),
        ]
    });
    pairs
}

/// For each berth of a ship, the clashing pairs that it rules out.
pub(super) struct RuledOut {
    pub by_berth: Vec<Bits>,
    pub sizes: BerthCounts,
}

impl RuledOut {
    /// For each berth of this ship and each of another, how many pairs both rule out.
    #[inline(always)]
    pub fn tabulate_common(&self, other: &Self) -> Vec<BerthCounts> {
        let mut table = vec![[0; MOST_BERTHS]; MOST_BERTHS];
        for (row, bits) in table.iter_mut().zip(&self.by_berth) {
            for (common, other_bits) in row.iter_mut().zip(&other.by_berth) {
                *common = count_common(bits, other_bits);
            }
        }
        table
    }

    /// The same bits, word by word.
    pub fn transpose(&self) -> Vec<Column> {
        let words = self.by_berth.iter().map(Vec::len).max().unwrap_or_default();
        let gather = |position| {
            let mut words: Bits = (self.by_berth.iter())
                .map(|bits| bits.get(position).copied().unwrap_or_default())
                .collect();
            words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
            let first_berth = words.iter().take_while(|&&word| word == 0).count();
            Column { first_berth, words: words.split_off(first_berth) }
        };
        (0..words).map(gather).collect()
    }
}

/// Sixty-four clashing pairs, and which of them each berth of a ship rules out.
pub(super) struct Column {
    /// The berths before this one, and those past the end of `words`, rule out none.
    pub first_berth: usize,
    pub words: Bits,
}

#[inline(always)]
fn count_common(first: &[u64], second: &[u64]) -> u64 {
    first.iter().zip(second).map(|(first, second)| u64::from((first & second).count_ones())).sum()
}
