//! Tells a board's rows from the titles, remarks and ornaments around them.

use std::ops::Range;

use itertools::Itertools;

use super::fields::Spacing;
use super::labels::{Heading, Labels};
use super::signs::Signs;

/// Fewer signs than this may be a word or an ornament.
const SHORTEST_ROW: usize = 4;
const FROM_ZERO: &str = "01234";
const ORNAMENTS: [&str; 5] = ["-", "_", "~", "*", "–"];

/// The lines of a text, each cut into fields.
pub struct Sheet<'signs> {
    lines: Vec<Vec<String>>,
    pub spacing: Spacing,
    pub signs: &'signs Signs,
    /// How many signs most rows have.
    width: usize,
}

impl<'signs> Sheet<'signs> {
    pub fn new(lines: &[String], spacing: Spacing, signs: &'signs Signs) -> Self {
        let mut sheet = Self { lines: spacing.split(lines), spacing, signs, width: 0 };
        sheet.drop_ornaments();
        let rows = sheet.lines.iter().filter(|fields| sheet.is_legible(fields));
        sheet.width = find_commonest(rows.map(|fields| sheet.count_signs(fields))).unwrap_or(0);
        sheet
    }

    /// The heading, and the lines from the first row to the last.
    pub fn find_board(&self) -> (Option<Heading>, &[Vec<String>]) {
        let is_filled_row = |fields: &Vec<String>| self.is_row(fields) && !is_blank(fields);
        let above = self.lines.iter().take_while(|fields| !is_filled_row(fields)).enumerate();
        let heading =
            above.filter_map(|(index, fields)| Some((index + 1, Heading::read(fields)?))).last();
        let below = &self.lines[heading.map_or(0, |(next, _)| next)..];
        let span = below.iter().positions(|fields| self.is_row(fields)).minmax().into_option();
        let first_labelled = below
            .iter()
            .position(|fields| self.is_row(fields) && self.count_first_rows(fields) > 0);
        let span = span.map_or(0..0, |(first, last)| first_labelled.unwrap_or(first)..last + 1);
        (heading.map(|(_, heading)| heading), &below[self.add_damaged_rows(span, below)])
    }

    /// Side by side under labels, or one below the other.
    pub fn has_two_boards(&self) -> bool {
        let has_two_headings = |fields: &Vec<String>| {
            Heading::read(fields).is_some_and(|heading| heading.is_repeated(fields))
        };
        let first_rows =
            self.lines.iter().map(|fields| self.count_first_rows(fields)).sum::<usize>();
        let rows =
            self.lines.iter().filter(|fields| self.is_row(fields) && !is_blank(fields)).count();
        self.lines.iter().any(has_two_headings)
            || first_rows > 1
            || (self.width > SHORTEST_ROW && rows == 2 * self.width)
    }

    pub fn counts_from_zero(&self) -> bool {
        let mut starts =
            self.lines.iter().filter_map(|fields| fields.iter().find(|field| !field.is_empty()));
        let has_heading = self.lines.iter().any(|fields| fields.concat().starts_with(FROM_ZERO));
        has_heading || starts.join("").contains(FROM_ZERO)
    }

    /// Such as a line of dashes under a title, on a board whose water is something else.
    fn drop_ornaments(&mut self) {
        let rows = self.lines.iter().filter(|fields| self.is_legible(fields));
        let signs = rows.flat_map(|fields| fields.iter().unique());
        let water =
            find_commonest(signs.filter(|sign| self.signs.is_water(sign) || *sign == "O")).cloned();
        self.lines.retain(|fields| {
            let sign = fields.iter().all_equal_value().ok();
            !sign.is_some_and(|sign| {
                ORNAMENTS.contains(&sign.as_str()) && Some(sign) != water.as_ref()
            })
        });
    }

    /// A row with a mistake looks like a title. One is taken where a row is missing.
    fn add_damaged_rows(&self, mut span: Range<usize>, lines: &[Vec<String>]) -> Range<usize> {
        let is_damaged = |index: usize| {
            lines.get(index).is_some_and(|fields| {
                2 * self.count_signs(fields) > self.width && fields.len() <= 2 * self.width
            })
        };
        while span.len() < self.width {
            match span.start.checked_sub(1).filter(|&index| is_damaged(index)) {
                _ if is_damaged(span.end) => span.end += 1,
                Some(previous) => span.start = previous,
                None => break,
            }
        }
        span
    }

    fn is_row(&self, fields: &[String]) -> bool {
        let has_water = fields.iter().any(|sign| self.signs.is_water(sign));
        let is_long = fields.len() >= SHORTEST_ROW && !fields.iter().all_equal();
        let is_short_row = fields.first().is_some_and(|first| is_label(first))
            && (fields.len() == 1 || self.spacing != Spacing::Free);
        self.is_legible(fields)
            && (self.count_signs(fields) == self.width || (has_water && is_long) || is_short_row)
    }

    /// Whether it is all signs, but for a label at its start, which may come again at its end.
    fn is_legible(&self, fields: &[String]) -> bool {
        let mut others = fields.iter().filter(|field| !field.is_empty()).peekable();
        let label = others.next_if(|first| is_label(first));
        let mut others = others.filter(|field| self.signs.find(field).is_none());
        others.next().is_none_or(|last| Some(last) == label && others.next().is_none())
    }

    fn count_signs(&self, fields: &[String]) -> usize {
        fields.iter().filter(|field| self.signs.find(field).is_some()).count()
    }

    /// How often a line has the first label, and then a row's signs. A zero would make that a 10.
    fn count_first_rows(&self, fields: &[String]) -> usize {
        let is_first_row = |window: &&[String]| {
            let (label, cells) = (&window[0], &window[1..]);
            Labels::identify(label)
                .is_some_and(|labels| labels == Labels::Letters || cells[0] != "0")
                && self.count_signs(cells) == cells.len()
        };
        fields.windows(SHORTEST_ROW + 2).filter(is_first_row).count()
    }
}

pub fn is_blank(fields: &[String]) -> bool {
    fields.iter().all(String::is_empty)
}

/// The greatest, if several are as common.
pub fn find_commonest<T: Ord + std::hash::Hash + Copy>(
    values: impl Iterator<Item = T>,
) -> Option<T> {
    values.counts().into_iter().max_by_key(|&(value, count)| (count, value)).map(|(value, _)| value)
}

fn is_label(field: &str) -> bool {
    Labels::BOTH.into_iter().any(|labels| labels.find(field).is_some())
}
