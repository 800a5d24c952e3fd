//! Finds a board's rows among the lines of a text, and checks that they make a square.

use anyhow::{Context, Result, bail, ensure};
use battleship_engine::BoardSize;
use battleship_game::text::count;
use itertools::Itertools;

use super::labels::{LabelKind, LabelRow};
use super::lines::Fields;
use super::signs::Signs;

/// Fewer signs than this may be a word or a code fence.
const SHORTEST_ROW: usize = 4;
const FROM_ZERO: &str = "01234";
const UNDERLINES: [&str; 4] = ["-", "_", "~", "*"];
const SHAPE: &str = "a board is a square of 5 to 10 rows, with a sign such as . for each cell";

pub struct Rows {
    /// What the rows go by. The columns go by the others.
    pub labels: LabelKind,
    pub cells: Vec<Fields>,
    pub size: BoardSize,
}

struct Row {
    /// The index that its label stands for.
    label: Option<usize>,
    cells: Fields,
}

impl Rows {
    pub fn find(mut lines: Vec<Fields>, signs: &Signs) -> Result<Self> {
        ensure!(!counts_from_zero(&lines), "its labels count from 0; a board's count from 1");
        let heading = lines.iter().find_map(|fields| LabelRow::read(fields));
        lines.retain(|fields| !fields.is_empty() && LabelRow::read(fields).is_none());
        let side_labels = LabelKind::detect(&lines);
        let labels = match (heading.map(|heading| heading.labels), side_labels) {
            (Some(LabelKind::Letters), None)
            | (Some(LabelKind::Letters) | None, Some(LabelKind::Numbers)) => LabelKind::Numbers,
            _ => LabelKind::Letters,
        };
        let mut rows = match side_labels {
            Some(side_labels) => strip_labels(&lines, side_labels, heading),
            None => lines.into_iter().map(|cells| Row { label: None, cells }).collect(),
        };
        let width =
            find_width(&rows, signs).with_context(|| format!("it has no board: {SHAPE}"))?;
        drop_titles(&mut rows, width, signs);
        let size = measure(&rows, width, side_labels.unwrap_or(labels))?;
        Ok(Self { labels, size, cells: rows.into_iter().map(|row| row.cells).collect() })
    }
}

impl Row {
    fn count_strangers(&self, signs: &Signs) -> usize {
        self.cells.iter().filter(|sign| signs.find(sign).is_none()).count()
    }

    fn is_mostly_signs(&self, signs: &Signs) -> bool {
        self.cells.len() >= SHORTEST_ROW && 3 * self.count_strangers(signs) < self.cells.len()
    }
}

fn counts_from_zero(lines: &[Fields]) -> bool {
    let mut starts =
        lines.iter().filter_map(|fields| fields.iter().find(|field| !field.is_empty()));
    lines.iter().any(|fields| fields.concat().starts_with(FROM_ZERO))
        || starts.join("").contains(FROM_ZERO)
}

/// The heading of a table with blank cells says how many each row has: a spreadsheet adds blank
/// columns, and an editor takes the tabs from the end of a line.
fn strip_labels(lines: &[Fields], labels: LabelKind, heading: Option<LabelRow>) -> Vec<Row> {
    let has_blanks = lines.iter().flatten().any(String::is_empty);
    let mut rows: Vec<Row> = Vec::new();
    for fields in lines {
        let expected = rows.last().and_then(|row| row.label).map_or(0, |label| label + 1);
        let Some((label, cells)) = labels.split(fields, expected) else { continue };
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let mut cells = cells.to_vec();
        if let Some(heading) = heading.filter(|_| has_blanks) {
            cells.resize(heading.columns.max(filled), String::new());
        }
        rows.push(Row { label: Some(label), cells });
    }
    rows
}

/// The commonest length, among the lines of known signs if there are several.
fn find_width(rows: &[Row], signs: &Signs) -> Option<usize> {
    let has_signs = rows.iter().filter(|row| row.is_mostly_signs(signs)).count() > 2;
    let rows = rows.iter().filter(|row| !has_signs || row.is_mostly_signs(signs));
    let widths = rows.map(|row| row.cells.len()).filter(|&width| width >= SHORTEST_ROW).counts();
    let (count, width) = widths.into_iter().map(|(width, count)| (count, width)).max()?;
    (count > 1).then_some(width)
}

/// A line that could be a row goes only while there are too many.
fn drop_titles(rows: &mut Vec<Row>, width: usize, signs: &Signs) {
    rows.retain(|row| row.cells.len() == width || row.is_mostly_signs(signs));
    for underline in UNDERLINES {
        let is_underline = |row: &Row| row.cells.iter().all(|sign| sign == underline);
        let is_sign =
            |row: &Row| !is_underline(row) && row.cells.iter().any(|sign| sign == underline);
        let is_used = rows.iter().any(is_sign);
        let is_crowded = rows.len() > width;
        rows.retain(|row| {
            !(is_crowded && is_underline(row) && (!is_used || row.cells.len() != width))
        });
    }
    while rows.len() > width {
        match [0, rows.len() - 1].map(|end| (rows[end].count_strangers(signs), end)) {
            [(0, _), (0, _)] => break,
            [first, last] => _ = rows.remove(first.max(last).1),
        }
    }
}

fn measure(rows: &[Row], width: usize, labels: LabelKind) -> Result<BoardSize> {
    let height = rows.len();
    let shape = format!("it has {} of {}", count(height, "row"), count(width, "cell"));
    let find_size = |side: usize| BoardSize::new(u8::try_from(side).ok()?).ok();
    let is_doubled = |side: usize, other: usize| find_size(side).is_some() && other >= 2 * side;
    ensure!(
        !is_doubled(height, width) && !is_doubled(width, height),
        "{shape}, so rows are missing or it holds two boards; give one of them"
    );
    for (index, row) in rows.iter().enumerate() {
        if let Some(label) = row.label.filter(|&label| label != index) {
            let [wanted, found] = [index, label].map(|index| labels.spell(index));
            bail!("row {wanted} is missing or out of place: row {found} stands there");
        }
        ensure!(
            row.cells.len() == width,
            "row {} has {} where the others have {width}",
            labels.spell(index),
            count(row.cells.len(), "cell")
        );
    }
    let size = find_size(width).with_context(|| format!("{shape}, but {SHAPE}"))?;
    ensure!(height >= width, "{shape}, so a row is missing: {SHAPE}");
    ensure!(height == width, "{shape}, which is too many rows: {SHAPE}");
    Ok(size)
}
