//! Every place for a ship on a duel's board, numbered so that sets of them are a few words.

use std::ops::{BitAnd, Index, IndexMut, Sub};
use std::sync::OnceLock;

use battleship_engine::{Berth, BoardSize, Cell, Fleet, Rules, Touching};
use strum::VariantArray;

pub const LENGTHS: usize = Fleet::LONGEST_SHIP as usize;
const WORDS: usize = 3;
/// No length has more berths than this. The most is 180.
pub const MOST_BERTHS: usize = 64 * WORDS;

/// One berth of a [`BerthTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub length: u8,
    pub index: u8,
}

/// A set of berths of one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BerthSet([u64; WORDS]);

impl BerthSet {
    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn indexes(self) -> impl Iterator<Item = usize> + Clone {
        let mut words = self.0;
        let mut position = 0;
        std::iter::from_fn(move || {
            while *words.get(position)? == 0 {
                position += 1;
            }
            let bit = words[position].trailing_zeros() as usize;
            words[position] &= words[position] - 1;
            Some(64 * position + bit)
        })
    }
}

impl FromIterator<usize> for BerthSet {
    fn from_iter<Indexes: IntoIterator<Item = usize>>(indexes: Indexes) -> Self {
        let mut set = Self::default();
        indexes.into_iter().for_each(|index| set.0[index / 64] |= 1 << (index % 64));
        set
    }
}

impl BitAnd for BerthSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for BerthSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// One value for each length of ship.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ByLength<T>([T; LENGTHS]);

impl<T> ByLength<T> {
    #[inline(always)]
    pub fn from_fn(mut build: impl FnMut(u8) -> T) -> Self {
        Self(std::array::from_fn(|index| build(index as u8 + 1)))
    }

    /// From the shortest length.
    pub fn values(&self) -> &[T] {
        &self.0
    }
}

impl ByLength<f32> {
    pub fn sum(&self) -> f32 {
        self.0.iter().sum()
    }
}

impl<T> Index<u8> for ByLength<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, length: u8) -> &T {
        &self.0[usize::from(length) - 1]
    }
}

impl<T> IndexMut<u8> for ByLength<T> {
    #[inline(always)]
    fn index_mut(&mut self, length: u8) -> &mut T {
        &mut self.0[usize::from(length) - 1]
    }
}

/// One value for each berth.
#[derive(Clone, Debug, PartialEq)]
pub struct BySlot<T>(ByLength<[T; MOST_BERTHS]>);

impl<T: Copy> BySlot<T> {
    pub fn filled(value: T) -> Self {
        Self(ByLength::from_fn(|_| [value; MOST_BERTHS]))
    }
}

impl BySlot<f64> {
    pub fn sum(&self, slots: impl Iterator<Item = Slot>) -> f64 {
        slots.map(|slot| self[slot]).sum()
    }

    pub fn sum_by_length(&self, slots: &Slots) -> ByLength<f64> {
        ByLength::from_fn(|length| self.sum(slots.list(length)))
    }

    /// Scales the values of each length so that their mean over `slots` is 1.
    pub fn normalise(&mut self, slots: &Slots) {
        for length in (1..=Fleet::LONGEST_SHIP).filter(|&length| slots[length].count() > 0) {
            let scale = slots[length].count() as f64 / self.sum(slots.list(length));
            self.0[length].iter_mut().for_each(|value| *value *= scale);
        }
    }
}

impl<T> Index<Slot> for BySlot<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &T {
        &self.0[slot.length][usize::from(slot.index)]
    }
}

impl<T> IndexMut<Slot> for BySlot<T> {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.0[slot.length][usize::from(slot.index)]
    }
}

/// A set of berths of any lengths.
pub type Slots = ByLength<BerthSet>;

impl Slots {
    #[inline(always)]
    pub fn list(&self, length: u8) -> impl Iterator<Item = Slot> + Clone + use<> {
        self[length].indexes().map(move |index| Slot { length, index: index as u8 })
    }

    pub fn list_all(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        let slots = *self;
        (1..=Fleet::LONGEST_SHIP).flat_map(move |length| slots.list(length))
    }

    #[inline(always)]
    pub fn intersect(&self, other: &Self) -> Self {
        Self::from_fn(|length| self[length] & other[length])
    }

    #[inline(always)]
    pub fn subtract(&self, other: &Self) -> Self {
        Self::from_fn(|length| self[length] - other[length])
    }
}

#[derive(Debug)]
pub struct BerthTable {
    berths: ByLength<&'static [Berth]>,
    compatible: ByLength<Vec<Slots>>,
    /// By cell, in reading order.
    covering: Vec<Slots>,
    side: i32,
    touching: Touching,
}

impl BerthTable {
    /// The table for a board and a touching rule, which is built once.
    pub fn open(rules: Rules) -> &'static Self {
        const SIDES: usize = BoardSize::LARGEST.side() as usize + 1;
        static TABLES: [[OnceLock<BerthTable>; Touching::VARIANTS.len()]; SIDES] =
            [const { [const { OnceLock::new() }; _] }; _];
        TABLES[usize::from(rules.size().side())][rules.touching() as usize]
            .get_or_init(|| Self::build(rules))
    }

    fn build(rules: Rules) -> Self {
        let berths = ByLength::from_fn(|length| rules.berths(length));
        let list_compatible =
            |own: &Berth| select(&berths, |other| !own.clearance.overlaps(other.cells));
        Self {
            compatible: ByLength::from_fn(|length| {
                berths[length].iter().map(list_compatible).collect()
            }),
            covering: rules
                .size()
                .area()
                .cells()
                .map(|cell| select(&berths, |berth| berth.cells.contains(cell)))
                .collect(),
            side: rules.size().side().into(),
            touching: rules.touching(),
            berths,
        }
    }

    pub fn touching(&self) -> Touching {
        self.touching
    }

    #[inline(always)]
    pub fn berth(&self, slot: Slot) -> &'static Berth {
        &self.berths[slot.length][usize::from(slot.index)]
    }

    /// The berths that other ships may have while one lies on `slot`.
    #[inline(always)]
    pub fn compatible(&self, slot: Slot) -> &Slots {
        &self.compatible[slot.length][usize::from(slot.index)]
    }

    pub fn covering(&self, cell: Cell) -> &Slots {
        &self.covering[(cell.row * self.side + cell.column) as usize]
    }

    pub fn select(&self, is_chosen: impl Fn(&Berth) -> bool) -> Slots {
        select(&self.berths, is_chosen)
    }
}

fn select(berths: &ByLength<&[Berth]>, is_chosen: impl Fn(&Berth) -> bool) -> Slots {
    Slots::from_fn(|length| {
        (0..berths[length].len()).filter(|&index| is_chosen(&berths[length][index])).collect()
    })
}
