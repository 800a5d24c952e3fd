//! A board's rows without their labels, checked to make a square.

use anyhow::{Context, Result, bail, ensure};
use battleship_engine::BoardSize;
use itertools::Itertools;

use super::fields::Spacing;
use super::labels::{Heading, Labels};
use super::sheet::{find_commonest, is_blank};
use super::signs::{ADVICE, BLANK, Signs};
use crate::text::count;
use crate::wording::hint_at_layout;

pub const TWO_BOARDS: &str = "it holds two boards; give one of them";
const ON_BLANKS: &str =
    "a blank cell needs a sign such as . or else tabs, commas or bars around it";

pub struct Rows {
    /// What the rows go by. The columns go by the others.
    pub labels: Labels,
    pub cells: Vec<Vec<String>>,
    is_labelled: bool,
}

impl Rows {
    pub fn new(heading: Option<Heading>, lines: &[Vec<String>], spacing: Spacing) -> Result<Self> {
        let first_field = lines.iter().flatten().find(|field| !field.is_empty());
        let written = first_field.and_then(|field| {
            Labels::BOTH.into_iter().find(|labels| labels.find(field).is_some() && field != "H")
        });
        let labels = match (heading.map(|heading| heading.labels), written) {
            (Some(Labels::Letters), None)
            | (Some(Labels::Letters) | None, Some(Labels::Numbers)) => Labels::Numbers,
            _ => Labels::Letters,
        };
        let mut rows = Self { labels, cells: lines.to_vec(), is_labelled: written.is_some() };
        rows.cells.retain(|fields| !(rows.is_labelled && is_blank(fields)));
        rows.strip_labels(written)?;
        if let Spacing::Delimited(delimiter) = spacing {
            rows.fit_blanks(heading, delimiter);
        }
        Ok(rows)
    }

    pub fn check_signs(&self, signs: &Signs) -> Result<()> {
        for (index, cells) in self.cells.iter().enumerate() {
            if let Some(sign) = cells.iter().find(|sign| signs.find(sign).is_none()) {
                let advice = sign.chars().find_map(hint_at_layout).unwrap_or(ADVICE.to_owned());
                bail!("{} has '{sign:.20}'; {advice}", self.name(index));
            }
        }
        Ok(())
    }

    pub fn measure(&self) -> Result<BoardSize> {
        let height = self.cells.len();
        ensure!(height > 0, "it has no board: that is 5 to 10 rows of as many cells; {ADVICE}");
        let width = self.find_width()?;
        let shape = format!("it has {} of {}", count(height, "row"), count(width, "cell"));
        let find_size = |side: usize| BoardSize::new(u8::try_from(side).ok()?).ok();
        ensure!(
            find_size(height).is_none() || width != 2 * height,
            "{shape}, so rows are missing or {TWO_BOARDS}"
        );
        let size = find_size(width).with_context(|| {
            format!("{shape}, but a board has 5 to 10 rows and columns; {ON_BLANKS}")
        })?;
        ensure!(
            height >= width || !self.is_labelled,
            "{shape}, so {} is missing",
            self.name(height)
        );
        ensure!(height >= width, "{shape}, so a row is missing: a board is square");
        ensure!(height == width, "{shape}, which is too many rows: a board is square");
        Ok(size)
    }

    /// If several rows are as long as the board is high, shorter ones are wrong, however many.
    fn find_width(&self) -> Result<usize> {
        let widths = self.cells.iter().map(Vec::len).collect_vec();
        let commonest = find_commonest(widths.iter().copied()).unwrap_or_default();
        let full_rows = widths.iter().filter(|&&width| width == widths.len()).count();
        let width = if full_rows > 1 { commonest.max(widths.len()) } else { commonest };
        let odd_rows = widths.iter().positions(|&other| other != width).collect_vec();
        let Some(&first) = odd_rows.first() else { return Ok(width) };
        ensure!(
            2 * odd_rows.len() <= widths.len() && width >= usize::from(*BoardSize::RANGE.start()),
            "its rows have different lengths, {:.40}; {ON_BLANKS}",
            widths.iter().join(", ")
        );
        bail!(
            "{} has {} where the others have {width}",
            self.name(first),
            count(widths[first], "cell")
        )
    }

    /// A row may lack its label. Only `H` can be both a label and a sign.
    fn strip_labels(&mut self, written: Option<Labels>) -> Result<()> {
        let (labels, width) =
            (written.unwrap_or(Labels::Letters), self.cells.first().map(Vec::len));
        let has_two_sides = self
            .cells
            .first()
            .and_then(|fields| fields.last())
            .is_some_and(|last| *last == labels.spell(0));
        for (index, fields) in self.cells.iter_mut().enumerate() {
            let (wanted, is_full) = (labels.spell(index), Some(fields.len()) == width);
            let Some((label, end)) = find_label(fields, &wanted) else { continue };
            let is_hit = label == "H" && (written.is_none() || (wanted != "H" && !is_full));
            if is_hit || labels.find(&label).is_none() {
                continue;
            }
            ensure!(
                label == wanted,
                "row {wanted} is missing or out of place: row {label} stands there"
            );
            fields.drain(..end);
            if has_two_sides {
                fields.truncate(fields.len().saturating_sub(count_fields(fields, &label)));
            }
        }
        Ok(())
    }

    /// A spreadsheet adds blank columns, and an editor takes the tabs from the end of a line.
    fn fit_blanks(&mut self, heading: Option<Heading>, delimiter: char) {
        let longest = self.cells.iter().map(Vec::len).max().unwrap_or_default();
        let width = match heading {
            Some(heading) => heading.columns,
            None if self.is_labelled => longest.max(self.cells.len()),
            None => return,
        };
        let indent = heading.filter(|_| !self.is_labelled).map_or(0, |heading| heading.indent);
        for cells in &mut self.cells {
            cells.drain(..cells.iter().take(indent).take_while(|cell| cell.is_empty()).count());
            while cells.len() > width && cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if delimiter == '\t' && cells.len() < width {
                cells.resize(width, BLANK.to_owned());
            }
        }
    }

    fn name(&self, index: usize) -> String {
        match self.labels {
            Labels::Letters => format!("row {} ({})", self.labels.spell(index), index + 1),
            Labels::Numbers => format!("row {}", index + 1),
        }
    }
}

/// The first field that is not blank, and where it ends. A `wanted` 10 may have been cut in two.
fn find_label(fields: &[String], wanted: &str) -> Option<(String, usize)> {
    let start = fields.iter().position(|field| !field.is_empty())?;
    let pair = fields.get(start..start + 2).map(<[_]>::concat);
    let whole = pair.filter(|pair| pair == wanted && fields[start] != wanted);
    Some(whole.map_or((fields[start].clone(), start + 1), |label| (label, start + 2)))
}

/// How many fields at the end of a row spell its label again.
fn count_fields(fields: &[String], label: &str) -> usize {
    let spells_label =
        |&count: &usize| fields[fields.len().saturating_sub(count)..].concat() == label;
    (1..=label.len()).find(spells_label).unwrap_or(0)
}
