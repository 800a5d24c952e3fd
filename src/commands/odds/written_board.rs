//! One board, as people write it.

use std::str::FromStr;

use anyhow::{Error, Result};
use battleship_engine::{BoardSize, Cell, Mark};
use battleship_script::turns_writing;
use itertools::Itertools;

use super::labels::LabelKind;
use super::lines::{self, Fields};
use super::rows::Rows;
use super::signs::Signs;

/// They take no room, and only choose how a sign is drawn or where a line may break.
const INVISIBLE: [char; 3] = ['\u{200b}', '\u{fe0f}', '\u{feff}'];

/// A square of marks, read from a text.
#[derive(Debug, PartialEq)]
pub struct WrittenBoard {
    /// Its side.
    pub size: BoardSize,
    /// The columns have the other kind.
    pub(super) row_labels: LabelKind,
    marks: Vec<Vec<Mark>>,
}

impl WrittenBoard {
    /// What is known of one of its cells.
    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.row as usize][cell.column as usize]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let side = i32::from(self.size.side());
        (0..side).map(move |row| (0..side).map(move |column| Cell::new(row, column)))
    }

    /// The letter comes first, whichever way it runs.
    pub(super) fn name(&self, cell: Cell) -> String {
        match self.row_labels {
            LabelKind::Letters => cell.name(),
            LabelKind::Numbers => Cell::new(cell.column, cell.row).name(),
        }
    }
}

impl FromStr for WrittenBoard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.replace(turns_writing, "").replace(INVISIBLE, "");
        let signs = Signs::read_key(&text)?;
        let Rows { labels, cells, size } = Rows::find(lines::split(&text, &signs), &signs)?;
        let used = cells.iter().flatten().map(String::as_str).collect_vec();
        let signs = signs.settle(&used, &text)?;
        let read_row = |row: &Fields| row.iter().filter_map(|sign| signs.find(sign)).collect();
        Ok(Self { size, row_labels: labels, marks: cells.iter().map(read_row).collect() })
    }
}
