//! Why a shot was poor, in terms that a person can look for on the board.

use battleship_engine::{Berth, Cell, CellSet, Chart, Heading, Mark};
use serde::{Deserialize, Serialize};

use super::{list_berths, surround};

/// A reason, and the cells that show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// What was wrong.
    pub reason: Reason,
    /// Each reason says which these are.
    pub cells: CellSet,
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The cell had been shot already. It is the only one shown.
    Repeat,
    /// The touching rule allowed no ship so near a wreck, whose cells are shown.
    BesideWreck,
    /// No ship could fit there. The cell and those beside it are shown.
    NoRoom,
    /// It was not beside the open hits, which are shown.
    HitLeftOpen,
    /// It was beside a line of hits, which is shown, and at the end of none.
    OffTheLine,
    /// The ships had more room beyond another end of a line of hits. That room is shown.
    WrongEnd,
    /// The same, for another side of a single hit.
    WrongSide,
    /// The smallest ship afloat would reach from it to the misses that are shown.
    NearMisses,
    /// The ships afloat could lie over it in fewer ways than over the best cell. Those ways are shown.
    PoorFit,
}

impl Mistake {
    /// `best` is the likeliest cell that was passed over.
    pub(super) fn find(chart: &Chart, cell: Cell, best: Option<Cell>) -> Option<Self> {
        let around = surround(cell.into()) & chart.rules().size().area().into();
        let (reason, cells) = match best {
            _ if !chart.unknown().contains(cell) => (Reason::Repeat, cell.into()),
            _ if chart.excluded().contains(cell) => {
                (Reason::BesideWreck, find_wrecks_beside(chart, cell))
            }
            _ if list_ways(chart, cell).next().is_none() => (Reason::NoRoom, around | cell.into()),
            Some(best) if surround(chart.hits()).contains(best) => {
                explain_chase(chart, cell, best)?
            }
            best => explain_search(chart, cell, best?)?,
        };
        Some(Self { reason, cells })
    }
}

/// While a ship that has been hit is the best target.
fn explain_chase(chart: &Chart, cell: Cell, best: Cell) -> Option<(Reason, CellSet)> {
    let line = find_line(chart, best);
    let list_ways =
        |cell| list_ways(chart, cell).filter(|berth| berth.cells.overlaps(chart.hits()));
    let room = || list_ways(best).map(|berth| berth.cells).collect::<CellSet>() - chart.hits();
    let has_less_room = count(chart, list_ways(cell)) < count(chart, list_ways(best));
    match find_line(chart, cell).len() {
        0 => Some((Reason::HitLeftOpen, chart.hits())),
        1 if line.len() > 1 => Some((Reason::OffTheLine, line)),
        1 => has_less_room.then(|| (Reason::WrongSide, room())),
        _ => has_less_room.then(|| (Reason::WrongEnd, room())),
    }
}

fn explain_search(chart: &Chart, cell: Cell, best: Cell) -> Option<(Reason, CellSet)> {
    let misses = find_misses_near(chart, cell);
    let ways = list_ways(chart, cell);
    (count(chart, list_ways(chart, cell)) < count(chart, list_ways(chart, best))).then(|| {
        match misses.len() > find_misses_near(chart, best).len() {
            true => (Reason::NearMisses, misses),
            false => (Reason::PoorFit, ways.map(|berth| berth.cells).collect()),
        }
    })
}

/// The longest run of hits that a cell would extend.
fn find_line(chart: &Chart, cell: Cell) -> CellSet {
    let follow = |heading| {
        let cells = (1..).map(|distance| cell.step(heading, distance));
        cells.take_while(|&next| chart.hits().contains(next)).collect::<CellSet>()
    };
    Heading::ALL.map(follow).into_iter().max_by_key(|line| line.len()).unwrap_or_default()
}

fn find_misses_near(chart: &Chart, cell: Cell) -> CellSet {
    let smallest = chart.afloat().distinct_lengths().next_back().unwrap_or_default();
    let reach = |heading| (1..smallest.into()).map(move |distance| cell.step(heading, distance));
    let board = chart.rules().size().area();
    let near = Heading::ALL.into_iter().flat_map(reach);
    near.filter(|&near| board.contains(near) && chart.mark(near) == Mark::Miss).collect()
}

fn find_wrecks_beside(chart: &Chart, cell: Cell) -> CellSet {
    let wrecks = chart.wrecks().map(|wreck| Berth::new(wreck, chart.rules().touching()));
    wrecks.filter(|wreck| wreck.clearance.contains(cell)).map(|wreck| wreck.cells).collect()
}

fn list_ways(chart: &Chart, cell: Cell) -> impl Iterator<Item = &'static Berth> {
    list_berths(chart).filter(move |berth| berth.cells.contains(cell))
}

/// Each once for every ship afloat that could use it.
fn count(chart: &Chart, ways: impl Iterator<Item = &'static Berth>) -> usize {
    ways.map(|berth| chart.afloat().count(berth.placement.length)).sum()
}
