//! For tests: notes each text that is clipped, broken within a word or written over another.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

thread_local! {
    static MISFITS: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// What did not fit while `draw` ran.
pub fn collect(draw: impl FnOnce()) -> Vec<String> {
    MISFITS.set(Some(Vec::new()));
    draw();
    MISFITS.take().unwrap_or_default()
}

pub fn check_words(text: &str, width: u16) {
    for word in text.split_whitespace().filter(|word| word.width() > width.into()) {
        note(format!("broken: {word}"));
    }
}

/// An empty area is how a layout leaves something out.
pub fn check_text(text: &Text, area: Rect, frame: &Buffer) {
    if area.is_empty() || MISFITS.with_borrow(Option::is_none) {
        return;
    }
    let area = area.intersection(frame.area);
    for (row, line) in text.iter().enumerate() {
        let room = if row < area.height.into() { area.width } else { 0 };
        if line.to_string().trim_end().width() > room.into() {
            note(format!("clipped: {line}"));
        }
    }
    if covers_words(text, area, frame) {
        note(format!("overlapping: {text}"));
    }
}

fn covers_words(text: &Text, area: Rect, frame: &Buffer) -> bool {
    let mut written = Buffer::filled(area, ratatui::buffer::Cell::new("\0"));
    text.render(area, &mut written);
    area.positions().any(|position| {
        written[position].symbol() != "\0"
            && frame[position].symbol().chars().all(char::is_alphanumeric)
    })
}

fn note(misfit: String) {
    MISFITS.with_borrow_mut(|misfits| misfits.as_mut().map(|misfits| misfits.push(misfit)));
}
