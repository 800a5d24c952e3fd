//! Shoots where the most placements of the remaining ships cross.

use battleship_engine::{CellSet, Chart};

use super::list_berths;
use crate::heat::Heat;

/// How much likelier a placement becomes with each open hit that it explains.
const WEIGHT_OF_HIT: u32 = 40;
/// What a placement keeps of its weight once the salvo being aimed already covers it.
const WEIGHT_OF_COVERED: f64 = 0.25;

pub fn shortlist(chart: &Chart, available: CellSet) -> CellSet {
    let aimed = chart.unknown() - available;
    let mut heat = Heat::default();
    for berth in list_berths(chart) {
        let ships = chart.afloat().count(berth.placement.length) as f64;
        let evidence = WEIGHT_OF_HIT.pow((berth.cells & chart.hits()).len() as u32);
        let novelty = if berth.cells.overlaps(aimed) { WEIGHT_OF_COVERED } else { 1.0 };
        heat.add(berth.cells, ships * f64::from(evidence) * novelty);
    }
    heat.find_hottest(available)
}
