//! The letters and numbers along a board's edges.

use battleship_engine::Cell;

/// No board is this long, and a heading that is says nothing more.
const LONGEST_AXIS: usize = 26;
const SHORTEST_HEADING: usize = 5;
/// In characters, for a word such as `row` in a heading's corner.
const LONGEST_CORNER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Letters,
    Numbers,
}

/// The line of labels above the columns.
#[derive(Clone, Copy)]
pub struct Heading {
    pub labels: Labels,
    pub columns: usize,
    /// How many fields stand before the first label.
    pub indent: usize,
}

impl Labels {
    pub const BOTH: [Self; 2] = [Self::Letters, Self::Numbers];

    pub fn spell(self, index: usize) -> String {
        match self {
            Self::Letters => Cell::new(index as i32, 0).row_letter().to_string(),
            Self::Numbers => (index + 1).to_string(),
        }
    }

    /// Those that start with this label.
    pub fn identify(first: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|labels| labels.spell(0) == first)
    }

    /// The index of a label, up to one past the largest board's.
    pub fn find(self, label: &str) -> Option<usize> {
        (0..=10).find(|&index| self.spell(index) == label)
    }

    pub fn other(self) -> Self {
        if self == Self::Letters { Self::Numbers } else { Self::Letters }
    }

    /// `ABCDE` or `12345`.
    fn spell_run(self, length: usize) -> String {
        (0..length).map(|index| self.spell(index)).collect()
    }
}

impl Heading {
    pub fn read(fields: &[String]) -> Option<Self> {
        let text = fields.concat();
        let corner = fields.first().map_or(0, String::len).max(LONGEST_CORNER);
        let has_run = |run: String| text.find(&run).is_some_and(|start| start <= corner);
        Labels::BOTH.into_iter().find_map(|labels| {
            let runs = (SHORTEST_HEADING..=LONGEST_AXIS)
                .take_while(|&length| has_run(labels.spell_run(length)));
            let indent = fields.iter().position(|field| *field == labels.spell(0));
            Some(Self { labels, columns: runs.last()?, indent: indent.unwrap_or_default() })
        })
    }

    /// Whether its labels come twice in these fields, as they do above two boards.
    pub fn is_repeated(self, fields: &[String]) -> bool {
        fields.concat().matches(&self.labels.spell_run(self.columns)).count() > 1
    }
}
