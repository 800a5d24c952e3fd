//! The words of a frame without its pictures, for a front end that offers them as text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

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
