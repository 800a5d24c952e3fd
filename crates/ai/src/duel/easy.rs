//! Shoots beside any open hit, and otherwise anywhere.

use battleship_engine::{CellSet, Chart};

use super::surround;

pub fn shortlist(chart: &Chart, available: CellSet) -> CellSet {
    surround(chart.hits()) & available
}
