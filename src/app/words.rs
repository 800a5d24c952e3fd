//! The words of a frame without its pictures, for a front end that offers them as text.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::spots::Spots;

/// Lines, boxes and blocks.
const DRAWING: std::ops::RangeInclusive<char> = '\u{2500}'..='\u{259f}';

/// Each word stays in its column.
pub fn read_row(frame: &Buffer, row: Rect) -> String {
    let mut text = String::new();
    let mut hidden = 0;
    for cell in row.positions().filter_map(|position| frame.cell(position)) {
        if hidden > 0 {
            hidden -= 1;
        } else if cell.symbol().starts_with(|symbol| DRAWING.contains(&symbol)) {
            text.push(' ');
        } else {
            text += cell.symbol();
            hidden = cell.symbol().width().saturating_sub(1);
        }
    }
    text.truncate(text.trim_end().len());
    text
}

/// The sentences that tell what has just happened, each whole however it was wrapped.
pub fn read_news(frame: &Buffer, spots: &Spots) -> Vec<String> {
    let read_sentences = |area: &Rect| {
        let text =
            area.rows().map(|row| read_row(frame, row)).join(" ").split_whitespace().join(" ");
        text.split_inclusive(". ").map(|sentence| sentence.trim_end().to_owned()).collect_vec()
    };
    spots.news.iter().flat_map(read_sentences).unique().collect()
}
