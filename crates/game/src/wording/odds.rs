//! A board's odds, in words.

use battleship_ai::Odds;
use battleship_engine::Cell;

use super::group_digits;

/// `E5 21.4%`, with a tilde if it is from a sample.
pub fn quote_chance(odds: &Odds, cell: Cell) -> String {
    let doubt = if odds.is_exact() { "" } else { "~" };
    format!("{} {doubt}{:.1}%", cell.name(), 100.0 * odds.chance(cell))
}

/// What the odds were counted from.
pub fn name_basis(odds: &Odds) -> String {
    match (odds.is_exact(), odds.layouts()) {
        (false, _) => "a sample".to_owned(),
        (true, 1) => "the only layout".to_owned(),
        (true, layouts) => format!("{} layouts", group_digits(layouts)),
    }
}
