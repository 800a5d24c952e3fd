use crate::Area;

/// The top bit of each 16-bit lane.
const GUARDS: u64 = 0x8000_8000_8000_8000;
/// Above every coordinate on a board or beside one, and below the guard.
const CEILING: i32 = 0x4000;

/// The edges of an area packed into one word, so that one subtraction compares all four.
/// Every shot and move scans every ship, and this is most of what a long script costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint(u64);

impl Footprint {
    /// Overlaps nothing.
    pub const NOWHERE: Self = Self((CEILING as u64) << 48);

    /// The area must lie on the largest board.
    pub fn new(Area { first, last }: Area) -> Self {
        Self(pack([first.row, first.column, CEILING - last.row, CEILING - last.column]))
    }

    /// A test of whether a footprint overlaps `area`, which must lie on the board or beside it.
    #[inline]
    pub fn probe(Area { first, last }: Area) -> impl Fn(&Self) -> bool {
        let limits =
            pack([last.row, last.column, CEILING - first.row, CEILING - first.column]) | GUARDS;
        move |footprint| (limits - footprint.0) & GUARDS == GUARDS
    }
}

#[inline]
fn pack(lanes: [i32; 4]) -> u64 {
    lanes.into_iter().fold(0, |word, lane| word << 16 | lane as u64)
}
