//! The letters and numbers along a board's edges.

use battleship_engine::{BoardSize, Cell};

use super::lines::Fields;

const SHORTEST_AXIS: usize = *BoardSize::RANGE.start() as usize;
/// One more than any board's, so that a board which is too large is seen to be.
const LONGEST_AXIS: usize = *BoardSize::RANGE.end() as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Letters,
    Numbers,
}

/// The line of labels above the columns.
#[derive(Clone, Copy)]
pub struct LabelRow {
    pub labels: LabelKind,
    pub columns: usize,
}

impl LabelKind {
    const BOTH: [Self; 2] = [Self::Letters, Self::Numbers];

    /// Those that the lines start with, even if one row is missing.
    pub fn detect(lines: &[Fields]) -> Option<Self> {
        Self::BOTH.into_iter().find(|labels| {
            let is_used =
                |&index: &usize| lines.iter().any(|fields| labels.strip(index, fields).is_some());
            (0..SHORTEST_AXIS).filter(is_used).count() >= SHORTEST_AXIS - 1
        })
    }

    pub fn spell(self, index: usize) -> String {
        match self {
            Self::Letters => Cell::new(index as i32, 0).row_letter().to_string(),
            Self::Numbers => (index + 1).to_string(),
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Letters { Self::Numbers } else { Self::Letters }
    }

    /// A line's label as an index, and its cells. A `1` before a `0` is a 10 only where that is
    /// `expected`.
    pub fn split(self, fields: &[String], expected: usize) -> Option<(usize, &[String])> {
        let mut indexes = [expected].into_iter().chain(0..LONGEST_AXIS);
        indexes.find_map(|index| Some((index, self.strip(index, fields)?)))
    }

    fn strip(self, index: usize, fields: &[String]) -> Option<&[String]> {
        let fields = &fields[fields.iter().position(|field| !field.is_empty())?..];
        let label = self.spell(index);
        let mut splits = (1..=label.len()).filter_map(|length| fields.split_at_checked(length));
        splits.find(|(start, _)| start.concat().eq_ignore_ascii_case(&label)).map(|(_, rest)| rest)
    }
}

impl LabelRow {
    /// A word may stand in its corner.
    pub fn read(fields: &[String]) -> Option<Self> {
        let text = fields.concat().to_uppercase();
        LabelKind::BOTH.into_iter().find_map(|labels| {
            let has_run = |&length: &usize| {
                text.contains(&(0..length).map(|index| labels.spell(index)).collect::<String>())
            };
            let columns = (SHORTEST_AXIS..=LONGEST_AXIS).take_while(has_run).last()?;
            Some(Self { labels, columns })
        })
    }
}
