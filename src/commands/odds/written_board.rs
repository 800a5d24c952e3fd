//! One board as plain mode prints it, with or without its labels and spaces.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use battleship_engine::{BoardSize, Cell, Mark};
use itertools::Itertools;

use crate::text::count;
use crate::wording;

pub struct WrittenBoard {
    pub size: BoardSize,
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
}

impl FromStr for WrittenBoard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_content = |symbol: &char| !symbol.is_whitespace() && !",;\"".contains(*symbol);
        let lines = text
            .lines()
            .map(|line| line.chars().filter(is_content).collect::<String>().to_uppercase());
        let is_heading = |line: &String| {
            ["PLAYER", "TURNSLEFT", "12"].iter().any(|start| line.starts_with(start))
        };
        let rows = lines.filter(|line| !line.is_empty()).skip_while(is_heading).collect_vec();
        let is_labelled = rows.first().is_some_and(|row| row.starts_with('A'));
        let marks: Vec<Vec<Mark>> = (0..)
            .zip(&rows)
            .map(|(number, row)| parse_row(row, number, is_labelled))
            .try_collect()?;
        let width = marks
            .iter()
            .map(Vec::len)
            .counts()
            .into_iter()
            .max_by_key(|&(width, rows)| (rows, width))
            .map_or(0, |(width, _)| width);
        for (number, row) in (0..).zip(&marks) {
            ensure!(
                row.len() == width,
                "{} has {} where the others have {width}",
                name_row(number),
                count(row.len(), "cell")
            );
        }
        let size = u8::try_from(width).ok().and_then(|side| BoardSize::new(side).ok());
        let size = size.with_context(|| {
            format!("{} has {width} cells, but a board has 5 to 10 rows and columns", name_row(0))
        })?;
        let odd_row = name_row(marks.len().min(width) as i32);
        ensure!(
            marks.len() >= width,
            "{odd_row} is missing: a board with {width} columns has {width} rows"
        );
        ensure!(marks.len() == width, "{odd_row} is one too many for a board with {width} columns");
        Ok(Self { size, marks })
    }
}

fn name_row(row: i32) -> String {
    format!("row {} ({})", Cell::new(row, 0).row_letter(), row + 1)
}

fn parse_row(row: &str, number: i32, is_labelled: bool) -> Result<Vec<Mark>> {
    let label = Cell::new(number, 0).row_letter();
    // An H at the start of row H is a label only if the rows have labels.
    let cells = row.strip_prefix(label).filter(|_| is_labelled || label != 'H').unwrap_or(row);
    let parse = |symbol| {
        let mark = [Mark::Unknown, Mark::Miss, Mark::Hit, Mark::Sunk]
            .into_iter()
            .find(|&mark| wording::spell_mark(mark) == symbol);
        mark.or((symbol == '.').then_some(Mark::Unknown)).with_context(|| {
            format!(
                "{} has '{symbol}'; a cell is 0 or . (unknown), M (miss), H (hit) or S (sunk)",
                name_row(number)
            )
        })
    };
    cells.chars().map(parse).collect()
}
