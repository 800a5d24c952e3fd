//! Extends the longest line of hits, and otherwise hunts on one colour of a chessboard.

use battleship_engine::{CellSet, Chart};

use super::{first_of, list_berths, surround};

pub fn shortlist(chart: &Chart, available: CellSet) -> CellSet {
    let possible: CellSet = list_berths(chart).map(|berth| berth.cells).collect();
    first_of([extend_lines(chart, available), hunt(chart, available), possible & available])
}

fn extend_lines(chart: &Chart, available: CellSet) -> CellSet {
    let leads: Vec<_> = list_berths(chart)
        .map(|berth| {
            let hits = berth.cells & chart.hits();
            (hits.len(), surround(hits) & berth.cells & available)
        })
        .filter(|(_, ends)| !ends.is_empty())
        .collect();
    let longest = leads.iter().map(|&(hits, _)| hits).max();
    leads.iter().filter(|&&(hits, _)| Some(hits) == longest).map(|&(_, ends)| ends).collect()
}

/// Every ship of two cells or more lies on both colours, so the one shot most is enough.
fn hunt(chart: &Chart, available: CellSet) -> CellSet {
    let long_berths = list_berths(chart).filter(|berth| berth.placement.length > 1);
    let candidates = long_berths.map(|berth| berth.cells).collect::<CellSet>() & available;
    let dark: CellSet =
        candidates.iter().filter(|cell| (cell.row + cell.column) % 2 == 0).collect();
    let light = candidates - dark;
    match dark.len().cmp(&light.len()) {
        std::cmp::Ordering::Less => dark,
        std::cmp::Ordering::Greater => light,
        std::cmp::Ordering::Equal => candidates,
    }
}
