//! Finds the ships at a place without looking at the others, as every shot and move must.

use serde::{Deserialize, Serialize};

use crate::{Area, Cell, FleetCounts, Player, ShipClass};

/// Rows or columns this far apart share an entry, so that a huge sea costs no more memory.
const PERIOD: usize = 32;

/// One bit for each ship's index on the sea.
type ShipBits = u128;

const MOST_SHIPS: usize = Player::BOTH.len() * ShipClass::ALL.len() * FleetCounts::MOST as usize;
const _: () = assert!(MOST_SHIPS <= ShipBits::BITS as usize);

/// A search gives the index of every ship that is there, in order, and of any a whole period away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShipLocator {
    rows: ShipsByLine,
    columns: ShipsByLine,
}

impl ShipLocator {
    #[inline(always)]
    pub fn insert(&mut self, index: usize, hull: Area) {
        self.update(hull, |ships| ships | 1 << index);
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize, hull: Area) {
        self.update(hull, |ships| ships & !(1 << index));
    }

    #[inline(always)]
    pub fn search_row(&self, row: i32) -> impl Iterator<Item = usize> {
        list_indexes(self.rows.0[wrap(row)])
    }

    #[inline(always)]
    pub fn search_cell(&self, cell: Cell) -> impl Iterator<Item = usize> {
        list_indexes(self.rows.0[wrap(cell.row)] & self.columns.0[wrap(cell.column)])
    }

    #[inline(always)]
    pub fn search(&self, Area { first, last }: Area) -> impl Iterator<Item = usize> {
        let in_rows = self.rows.gather(first.row, last.row);
        let in_columns = self.columns.gather(first.column, last.column);
        list_indexes(in_rows & in_columns)
    }

    #[inline(always)]
    fn update(&mut self, Area { first, last }: Area, change: impl Fn(ShipBits) -> ShipBits) {
        self.rows.update(first.row, last.row, &change);
        self.columns.update(first.column, last.column, &change);
    }
}

/// The ships in each row, or in each column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct ShipsByLine([ShipBits; PERIOD]);

impl ShipsByLine {
    #[inline(always)]
    fn gather(&self, first: i32, last: i32) -> ShipBits {
        let mut ships = 0;
        for line in first..last + 1 {
            ships |= self.0[wrap(line)];
        }
        ships
    }

    #[inline(always)]
    fn update(&mut self, first: i32, last: i32, change: impl Fn(ShipBits) -> ShipBits) {
        for line in first..last + 1 {
            let ships = &mut self.0[wrap(line)];
            *ships = change(*ships);
        }
    }
}

#[inline(always)]
fn wrap(line: i32) -> usize {
    line.rem_euclid(PERIOD as i32) as usize
}

#[inline(always)]
fn list_indexes(mut ships: ShipBits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let others = ships & ships.checked_sub(1)?;
        Some(std::mem::replace(&mut ships, others).trailing_zeros() as usize)
    })
}
