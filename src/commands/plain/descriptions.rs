//! Ships, fleets and lines of a board, in words that read well aloud.

use battleship_engine::{Area, Cell, Chart, DuelView, Mark, Placement, Player};
use battleship_game::notation::spell_extent;
use battleship_game::session::Seats;
use battleship_game::wording::ShipKind;
use itertools::Itertools;

use super::audience::Audience;
use super::boards::{CellContent, PlainBoard};
use super::names::ShipNames;

/// A screen reader says nothing for a dash.
const UP_TO: &str = " to ";

/// The screen's signs neither read well aloud nor show on every terminal.
pub fn spell_out(text: &str) -> String {
    text.replace('×', " by ").replace(" ·", ",")
}

/// `Cruiser, A1 to A3`.
pub fn describe_ship((ship, kind): (Placement, ShipKind)) -> String {
    format!("{kind}, {}", spell_extent(ship.area(), UP_TO))
}

pub fn introduce_fleet(
    duel: &DuelView,
    seats: &Seats,
    owner: Player,
    audience: Audience,
) -> String {
    let names = ShipNames::new(duel, seats, owner, audience);
    let fleet = describe_fleet(PlainBoard::new(duel, owner), &names);
    format!("{}'s fleet:\n{fleet}", seats.name(owner))
}

/// A line for each ship. Of those that are hidden, only the names are told.
pub fn describe_fleet(board: PlainBoard, names: &ShipNames) -> String {
    let describe = |ship: Placement| Some(describe_condition(names.find(ship.head)?, board));
    let Some(layout) = board.layout else {
        let wrecks = board.chart.wrecks().filter_map(describe);
        return list_kinds("Afloat", &names.unseen).into_iter().chain(wrecks).join("\n");
    };
    let placed = layout.placements().filter_map(describe);
    placed.chain(list_kinds("Still to place", &names.unseen)).join("\n")
}

/// `C1 miss, C2 to C5 unknown.`
pub fn describe_line(line: Area, board: PlainBoard) -> String {
    let cells = line.cells().collect_vec();
    format!("{}.", list_runs(&cells, board).map(|run| describe_run(run, board)).join(", "))
}

/// A line for each row in which something is known. Runs are joined, and the rest is left unsaid.
pub fn describe_board(board: PlainBoard) -> Vec<String> {
    let cells = board.chart.rules().size().area().cells().collect_vec();
    let describe_row = |row: &[Cell]| {
        let runs = list_runs(row, board);
        let known = runs.filter(|run| {
            !matches!(
                board.find_content(run[0]),
                CellContent::Water | CellContent::Marked(Mark::Unknown)
            )
        });
        let text = known.map(|run| describe_run(run, board)).join(", ");
        (!text.is_empty()).then(|| format!("{text}."))
    };
    let rows =
        cells.chunk_by(|cell, next| cell.row == next.row).filter_map(describe_row).collect_vec();
    let rest = if board.layout.is_some() { "water" } else { "unknown" };
    let closing = format!("{} is {rest}.", if rows.is_empty() { "All of it" } else { "The rest" });
    [rows, vec![closing]].concat()
}

pub fn describe_hits(chart: &Chart) -> String {
    match chart.hits().iter().map(Cell::name).join(", ") {
        cells if cells.is_empty() => "No open hits.".to_owned(),
        cells => format!("Open hits: {cells}."),
    }
}

fn list_runs<'line>(line: &'line [Cell], board: PlainBoard) -> impl Iterator<Item = &'line [Cell]> {
    line.chunk_by(move |&cell, &next| board.find_content(cell) == board.find_content(next))
}

fn describe_run(run: &[Cell], board: PlainBoard) -> String {
    let extent = spell_extent(Area::new(run[0], run[run.len() - 1]), UP_TO);
    format!("{extent} {}", name_content(board.find_content(run[0])))
}

fn describe_condition((ship, kind): (Placement, ShipKind), board: PlainBoard) -> String {
    let hits = ship.area().cells().filter(|&cell| board.chart.mark(cell) == Mark::Hit);
    let condition = match hits.map(Cell::name).join(" and ") {
        _ if board.chart.mark(ship.head) == Mark::Sunk => ", sunk".to_owned(),
        hits if hits.is_empty() => hits,
        hits => format!(", hit at {hits}"),
    };
    format!("{}{condition}.", describe_ship((ship, kind)))
}

fn list_kinds(heading: &str, kinds: &[ShipKind]) -> Option<String> {
    let describe = |(number, kind): (usize, &ShipKind)| match number {
        1 => format!("{kind} of length {}", kind.length()),
        _ => format!("{number} {kind}s of length {}", kind.length()),
    };
    let kinds = kinds.iter().dedup_with_count().map(describe).join(", ");
    (!kinds.is_empty()).then(|| format!("{heading}: {kinds}."))
}

fn name_content(content: CellContent) -> &'static str {
    match content {
        CellContent::Ship => "ship",
        CellContent::Aimed => "aimed at",
        CellContent::Water => "water",
        CellContent::Marked(Mark::Unknown) => "unknown",
        CellContent::Marked(Mark::Miss) => "miss",
        CellContent::Marked(Mark::Hit) => "hit",
        CellContent::Marked(Mark::Sunk) => "sunk",
    }
}
