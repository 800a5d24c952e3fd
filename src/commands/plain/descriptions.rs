//! Ships, fleets and lines of a board, in words that read well aloud.

use battleship_engine::{Area, Cell, Mark, Placement, Player};
use itertools::Itertools;

use super::boards::{Content, PlainBoard};
use crate::notation::spell_extent;
use crate::session::{DuelBoards, Seats};
use crate::wording::ShipKind;

/// A screen reader says nothing for a dash.
const UP_TO: &str = " to ";

/// `Cruiser, A1 to A3`.
pub fn describe_ship(ship: Placement) -> String {
    format!("{}, {}", ShipKind::from_length(ship.length), spell_extent(ship.area(), UP_TO))
}

pub fn introduce_fleet(duel: &DuelBoards, seats: &Seats, owner: Player) -> String {
    format!("{}'s fleet:\n{}", seats.name(owner), describe_fleet(PlainBoard::new(duel, owner)))
}

/// A line for each ship. Of those that are hidden, only the names are told.
pub fn describe_fleet(board: PlainBoard) -> String {
    let Some(layout) = board.layout else {
        let wrecks = board.chart.wrecks().map(|wreck| describe_condition(wreck, board));
        return list_kinds("Afloat", board.chart.afloat().lengths())
            .into_iter()
            .chain(wrecks)
            .join("\n");
    };
    let unplaced = layout.rules().fleet().lengths().skip(layout.ships().len());
    let placed = layout.placements().map(|ship| describe_condition(ship, board));
    placed.chain(list_kinds("Still to place", unplaced)).join("\n")
}

/// `C1 miss, C2 to C5 unknown.`
pub fn describe_line(line: Area, board: PlainBoard) -> String {
    let cells = line.cells().collect_vec();
    let runs = cells.chunk_by(|&cell, &next| board.find_content(cell) == board.find_content(next));
    let describe = |run: &[Cell]| {
        let extent = spell_extent(Area::new(run[0], run[run.len() - 1]), UP_TO);
        format!("{extent} {}", name_content(board.find_content(run[0])))
    };
    format!("{}.", runs.map(describe).join(", "))
}

fn describe_condition(ship: Placement, board: PlainBoard) -> String {
    let hits = ship.area().cells().filter(|&cell| board.chart.mark(cell) == Mark::Hit);
    let condition = match hits.map(Cell::name).join(" and ") {
        _ if board.chart.mark(ship.head) == Mark::Sunk => ", sunk".to_owned(),
        hits if hits.is_empty() => hits,
        hits => format!(", hit at {hits}"),
    };
    format!("{}{condition}.", describe_ship(ship))
}

fn list_kinds(heading: &str, lengths: impl Iterator<Item = u8>) -> Option<String> {
    let describe = |(number, length)| match (number, ShipKind::from_length(length)) {
        (1, kind) => format!("{kind} of length {length}"),
        (_, kind) => format!("{number} {kind}s of length {length}"),
    };
    let kinds = lengths.dedup_with_count().map(describe).join(", ");
    (!kinds.is_empty()).then(|| format!("{heading}: {kinds}."))
}

fn name_content(content: Content) -> &'static str {
    match content {
        Content::Ship => "ship",
        Content::Aimed => "aimed at",
        Content::Water => "water",
        Content::Marked(Mark::Unknown) => "unknown",
        Content::Marked(Mark::Miss) => "miss",
        Content::Marked(Mark::Hit) => "hit",
        Content::Marked(Mark::Sunk) => "sunk",
    }
}
