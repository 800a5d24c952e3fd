//! One board, as people write it.

use std::str::FromStr;

use anyhow::{Error, Result, ensure};
use battleship_engine::{BoardSize, Cell, Mark};
use itertools::Itertools;

use super::fields::{self, Spacing};
use super::labels::Labels;
use super::rows::{Rows, TWO_BOARDS};
use super::sheet::Sheet;
use super::signs::Signs;
use battleship_script::turns_writing;

#[derive(Debug, PartialEq)]
pub struct WrittenBoard {
    pub size: BoardSize,
    /// The columns have the other kind.
    pub row_labels: Labels,
    marks: Vec<Vec<Mark>>,
}

impl WrittenBoard {
    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.row as usize][cell.column as usize]
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let side = i32::from(self.size.side());
        (0..side).map(move |row| (0..side).map(move |column| Cell::new(row, column)))
    }

    /// The letter comes first, whichever way it runs.
    pub fn name(&self, cell: Cell) -> String {
        match self.row_labels {
            Labels::Letters => cell.name(),
            Labels::Numbers => Cell::new(cell.column, cell.row).name(),
        }
    }

    fn read(text: &str, lines: &[String], spacing: Spacing) -> Result<Self> {
        let signs = Signs::gather(text)?;
        let sheet = Sheet::new(lines, spacing, &signs);
        ensure!(!sheet.counts_from_zero(), "its labels count from 0; a board's count from 1");
        let (rows, size) = read_square(&sheet)
            .map_err(|error| if sheet.has_two_boards() { Error::msg(TWO_BOARDS) } else { error })?;
        let signs = signs.settle(&rows.cells.iter().flatten().map(String::as_str).collect_vec())?;
        let read_row =
            |cells: &Vec<String>| cells.iter().filter_map(|sign| signs.find(sign)).collect();
        Ok(Self { size, row_labels: rows.labels, marks: rows.cells.iter().map(read_row).collect() })
    }
}

/// Delimiters count only where the signs alone make no square, which is when some cells are blank.
impl FromStr for WrittenBoard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.replace(turns_writing, "").to_uppercase();
        let lines = fields::list_lines(&text);
        match (Self::read(&text, &lines, Spacing::Free), Spacing::find_delimited(&lines)) {
            (Err(_), Some(spacing)) => Self::read(&text, &lines, spacing),
            (outcome, _) => outcome,
        }
    }
}

fn read_square(sheet: &Sheet) -> Result<(Rows, BoardSize)> {
    let (heading, lines) = sheet.find_board();
    let rows = Rows::new(heading, lines, sheet.spacing)?;
    rows.check_signs(sheet.signs)?;
    let size = rows.measure()?;
    Ok((rows, size))
}
