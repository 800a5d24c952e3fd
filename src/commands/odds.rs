//! Exact chances for a position.

mod key;
mod labels;
mod lines;
mod rows;
mod signs;
#[cfg(test)]
mod tests;
mod written_board;

use std::fs::File;
use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, anyhow, ensure};
use battleship_ai::{Odds, Position};
use battleship_engine::{Cell, Mark, Rules};
use battleship_game::wording;
use crossterm::style::{Color, Stylize};
use itertools::Itertools;
use serde::Serialize;

pub use self::written_board::WrittenBoard;

use super::{STANDARD_INPUT, complain, name_file};
use crate::cli::OddsArguments;
use crate::environment;
use crate::reading::read_text;

const LARGEST_FILE: usize = 64 * 1024;
/// Backgrounds from cold to hot, among the 256 colours.
const RAMP: [u8; 6] = [153, 195, 230, 222, 215, 209];

#[derive(Serialize)]
struct OddsJson {
    layouts: u128,
    exact: bool,
    odds: Vec<Vec<f64>>,
    best: Option<String>,
}

pub fn run(arguments: &OddsArguments) -> Result<()> {
    let mut options = arguments.rules.check_duel("odds")?;
    let (name, text) = match name_file(arguments.file.as_deref()) {
        Some(path) => (
            path.display().to_string(),
            File::open(path).and_then(|file| read_text(file, LARGEST_FILE)),
        ),
        None => {
            if io::stdin().is_terminal() {
                complain(
                    "Type the board, a row a line: 0 unknown, M miss, H hit, S sunk.\nThen end the input with Ctrl-D.",
                );
            }
            (STANDARD_INPUT.to_owned(), read_text(io::stdin().lock(), LARGEST_FILE))
        }
    };
    let grid: WrittenBoard =
        text.with_context(|| format!("cannot read {name}"))?.parse().context(name)?;
    ensure!(
        options.size.is_none_or(|size| size == grid.size),
        "the grid has {} rows, which is not what --size says",
        grid.size
    );
    options.size = Some(grid.size);
    let rules = Rules::new(options)?;
    let odds = Position::new(rules, |cell| grid.mark(cell)).count_odds().map_err(|error| {
        let fleet = rules.fleet();
        let touching = rules.touching();
        let hint = explain_half_wreck(&grid).unwrap_or_default();
        anyhow!("with ships {fleet} and touching set to {touching}: {error}{hint}")
    })?;
    let report =
        if arguments.json { format_json(&odds, &grid)? } else { format_text(&odds, &grid) };
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// People often mark only the last hit on a ship as sunk.
fn explain_half_wreck(grid: &WrittenBoard) -> Option<String> {
    let board = grid.size.area();
    let is_hit = |&cell: &Cell| board.contains(cell) && grid.mark(cell) == Mark::Hit;
    let mut sunk = board.cells().filter(|&cell| grid.mark(cell) == Mark::Sunk);
    let cells = sunk.find_map(|cell| Some([cell, cell.neighbours().into_iter().find(is_hit)?]))?;
    let [sunk, hit] = cells.map(|cell| grid.name(cell));
    Some(format!(
        ". {sunk} is sunk but {hit} beside it is only hit: mark every cell of a sunk ship, as SSS and not HHS"
    ))
}

fn format_json(odds: &Odds, grid: &WrittenBoard) -> Result<String> {
    Ok(serde_json::to_string(&OddsJson {
        layouts: odds.layouts(),
        exact: odds.is_exact(),
        odds: grid.rows().map(|row| row.map(|cell| odds.chance(cell)).collect()).collect(),
        best: odds.best().map(|cell| grid.name(cell)),
    })?)
}

fn format_text(odds: &Odds, grid: &WrittenBoard) -> String {
    let side = usize::from(grid.size.side());
    let labels = grid.row_labels;
    let margin = labels.spell(side - 1).len();
    let header = (0..side).map(|column| format!("{:>5} ", labels.other().spell(column))).join("");
    let rows = grid.rows().enumerate().map(|(index, row)| {
        let cells = row.map(|cell| format_cell(odds, grid, cell)).join("");
        format!("{:>margin$}{cells}", labels.spell(index))
    });
    let advice = match odds.best() {
        Some(best) => format!("Best shot: {} ({:.1}%)", grid.name(best), 100.0 * odds.chance(best)),
        None => "Every ship is sunk.".to_owned(),
    };
    let layouts = match odds.is_exact() {
        true => format!("Layouts: {}", wording::group_digits(odds.layouts())),
        false => format!(
            "Layouts: about {:.2e}. Too many to count, so all figures are from a sample.",
            odds.layouts()
        ),
    };
    format!(
        "Chance of a ship, in percent:\n\n{:margin$}{header}\n{}\n\n{advice}\n{layouts}",
        "",
        rows.format("\n")
    )
}

fn format_cell(odds: &Odds, grid: &WrittenBoard, cell: Cell) -> String {
    if grid.mark(cell) != Mark::Unknown {
        return format!("{:>5} ", wording::spell_mark(grid.mark(cell)));
    }
    let text = format!("{:5.1} ", 100.0 * odds.chance(cell));
    if !io::stdout().is_terminal()
        || environment::is_colour_unwanted()
        || environment::is_terminal_dumb()
    {
        return text;
    }
    let shade = (wording::measure_heat(odds, cell) * RAMP.len() as f64) as usize;
    let background = RAMP[shade.min(RAMP.len() - 1)];
    text.with(Color::AnsiValue(16)).on(Color::AnsiValue(background)).to_string()
}
