use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{BoardSize, CellSet, Fleet, Heading, Placement, Touching};

const SIDES: usize = BoardSize::LARGEST.side() as usize + 1;
const LENGTHS: usize = Fleet::LONGEST_SHIP as usize + 1;

/// A place for a ship on a duel's board, as sets that are quick to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Berth {
    /// Where the ship lies.
    pub placement: Placement,
    /// The cells under the ship.
    pub cells: CellSet,
    /// The cells that no other ship may use, which include `cells`.
    pub clearance: CellSet,
}

impl Berth {
    /// The sets of a placement under a touching rule.
    pub fn new(placement: Placement, touching: Touching) -> Self {
        let hull = placement.area();
        Self {
            placement,
            cells: hull.into(),
            clearance: touching.clearance(hull).into_iter().collect(),
        }
    }

    /// Whether a ship could be afloat here: it lies on `water`, is not all hit, and crowds no hit
    /// that would have to belong to another ship.
    #[inline]
    pub fn could_float(&self, water: CellSet, hits: CellSet) -> bool {
        self.cells.is_subset(water)
            && !self.cells.is_subset(hits)
            && !(self.clearance - self.cells).overlaps(hits)
    }

    pub(super) fn list(size: BoardSize, touching: Touching, length: u8) -> &'static [Self] {
        static LISTS: [[[OnceLock<Vec<Berth>>; LENGTHS]; Touching::VARIANTS.len()]; SIDES] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        match LISTS[usize::from(size.side())][touching as usize].get(usize::from(length)) {
            Some(list) => list.get_or_init(|| Self::generate(size, touching, length)),
            None => &[],
        }
    }

    fn generate(size: BoardSize, touching: Touching, length: u8) -> Vec<Self> {
        let headings: &[Heading] = match length {
            0 => &[],
            1 => &[Heading::HORIZONTAL],
            _ => &[Heading::HORIZONTAL, Heading::VERTICAL],
        };
        size.area()
            .cells()
            .flat_map(|head| {
                headings.iter().map(move |&heading| Placement::new(head, heading, length))
            })
            .filter(|placement| size.area().encloses(placement.area()))
            .map(|placement| Self::new(placement, touching))
            .collect()
    }
}
