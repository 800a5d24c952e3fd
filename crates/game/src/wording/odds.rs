//! A board's odds, in words.

use battleship_ai::Odds;
use battleship_engine::Cell;

/// `E5 21.4%`, with a tilde if it is from a sample.
pub fn quote_chance(odds: &Odds, cell: Cell) -> String {
    let doubt = if odds.is_exact() { "" } else { "~" };
    format!("{} {doubt}{:.1}%", cell.name(), 100.0 * odds.chance(cell))
}
