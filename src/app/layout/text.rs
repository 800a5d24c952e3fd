//! Fitting words into little room, without cutting any.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::pack;

const JOINTS: [&str; 4] = [", ", " · ", " or ", " and "];
const JOINERS: [char; 3] = [' ', '·', ','];
const ELLIPSIS: &str = "…";

/// As many of a text's clauses as fit, if the first does.
pub fn keep_clauses(text: &str, width: u16) -> Option<&str> {
    let ends = JOINTS.iter().flat_map(|joint| text.match_indices(joint)).map(|(end, _)| end);
    let starts = ends.chain([text.len()]).map(|end| text[..end].trim_end_matches(','));
    starts.filter(|start| start.width() <= width.into()).max_by_key(|start| start.len())
}

/// As many of a text's words as fit, with an ellipsis if any is lost.
pub fn keep_words(text: &str, width: u16) -> String {
    if text.width() <= width.into() {
        return text.to_owned();
    }
    format!("{}{ELLIPSIS}", textwrap::wrap(text, usize::from(width).saturating_sub(1).max(1))[0])
}

/// Whole clauses if it can be, and else whole words.
pub fn abridge(text: &str, width: u16) -> String {
    keep_clauses(text, width).map_or_else(|| keep_words(text, width), str::to_owned)
}

/// Breaks a line between its spans, and between the words of a span that is too long.
pub fn fold(line: impl Into<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let line = line.into();
    if line.width() <= width.into() {
        return vec![line];
    }
    let spans = line.spans.into_iter().flat_map(|span| split_span(span, width));
    let rows = pack(spans.collect(), width, 0, Span::width).into_iter();
    rows.map(trim_row).collect()
}

/// Fills rows with spans that are never split, with a gap between each two.
pub fn pack_spans(spans: Vec<Span<'static>>, width: u16, gap: &'static str) -> Vec<Line<'static>> {
    let rows = pack(spans, width, gap.len() as u16, Span::width).into_iter();
    rows.map(|row| itertools::intersperse(row, gap.into()).collect()).collect()
}

/// The first rows of a text, with an ellipsis if any is lost.
pub fn keep_rows(mut lines: Vec<Line<'static>>, rows: u16, width: u16) -> Vec<Line<'static>> {
    let is_cut = lines.len() > rows.into();
    lines.truncate(rows.into());
    if let Some(last) = lines.last_mut().filter(|_| is_cut) {
        let style = last.spans.last().map(|span| span.style).unwrap_or_default();
        *last = Span::styled(keep_words(&format!("{last}{ELLIPSIS}"), width), style).into();
    }
    lines
}

fn split_span(span: Span<'static>, width: u16) -> Vec<Span<'static>> {
    if span.width() <= width.into() {
        return vec![span];
    }
    let rows = textwrap::wrap(span.content.trim_matches(JOINERS), usize::from(width).max(1));
    rows.iter().map(|row| Span::styled(format!(" {row}"), span.style)).collect()
}

/// What joined the row to its neighbours is dropped. A badge, with a space at each end, keeps both.
fn trim_row(mut spans: Vec<Span<'static>>) -> Line<'static> {
    if let Some(first) = spans.first_mut().filter(|first| !first.content.ends_with(' ')) {
        first.content = first.content.trim_start_matches(JOINERS).to_owned().into();
    }
    if let Some(last) = spans.last_mut() {
        last.content = last.content.trim_end_matches(" ·").to_owned().into();
    }
    spans.into()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_text_loses_clauses_before_it_loses_words() {
        let text = "One fleet today, and a streak";
        let abridged = [29, 28, 14].map(|width| abridge(text, width));
        assert_eq!(abridged, [text, "One fleet today", "One fleet…"]);
    }

    #[test]
    fn a_line_is_folded_between_its_spans_first() {
        let line = Line::from_iter(["Ann's shots", " at Bob", " · a very long remark"]);
        assert_eq!(fold(line, 15).iter().join("|"), "Ann's shots|at Bob|a very long|remark");
        assert_eq!(
            fold(Line::from(" at Player 2 · Normal"), 19).iter().join("|"),
            "at Player 2|Normal"
        );
    }

    #[test]
    fn lost_rows_leave_an_ellipsis() {
        let lines = ["one two", "three four", "five"].map(Line::from).to_vec();
        assert_eq!(keep_rows(lines, 2, 10).iter().join("|"), "one two|three…");
    }
}
