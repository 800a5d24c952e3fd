//! The computer in a duel.

mod coach;
mod duellist;
mod easy;
pub mod expert;
mod habits;
mod hard;
mod hiding;
pub mod master;
mod mistake;
mod normal;
mod past_game;
mod portrait;

use battleship_engine::{Berth, Cell, CellSet, Chart};

pub use self::coach::{Coach, Grade, Judgement};
pub use self::duellist::Duellist;
pub use self::habits::Taste;
pub use self::master::Likeness;
pub use self::mistake::{Mistake, Reason};
pub use self::past_game::PastGame;
pub use self::portrait::{Habit, Portrait};

/// The first of the sets that has any cells.
fn first_of(sets: impl IntoIterator<Item = CellSet>) -> CellSet {
    sets.into_iter().find(|set| !set.is_empty()).unwrap_or_default()
}

fn surround(cells: CellSet) -> CellSet {
    cells.iter().flat_map(Cell::neighbours).collect()
}

/// Every place where some ship could still be afloat.
fn list_berths(chart: &Chart) -> impl Iterator<Item = &'static Berth> {
    chart.afloat().distinct_lengths().flat_map(|length| chart.berths(length))
}
