//! The frame that the history and the record share.

use ratatui::layout::{Constraint, Layout, Rect};

use super::header;
use crate::app::Spot;
use crate::app::screens::{Listing, RowCursor};
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::{centre, scroll_to};

const WIDTH: u16 = 78;
const MOST_ROWS: u16 = 40;

pub struct Page<'page, T> {
    pub title: &'static str,
    pub heading: &'static str,
    pub items: &'page [T],
    pub note: String,
    pub hint: &'static str,
}

pub fn draw<T>(
    page: &Page<T>,
    (listing, cursor): (&Listing, RowCursor),
    describe: impl Fn(&T) -> (String, Role),
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let area = header::draw(canvas, area, page.title, None);
    let rows =
        [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1), Constraint::Length(2)];
    let [_, heading, list, footnote] =
        centre(area, WIDTH, MOST_ROWS).layout(&Layout::vertical(rows));
    let shown = scroll_to(cursor.focus, page.items.len(), list.height.into());
    for (index, row) in shown.zip(list.rows()) {
        let (text, role) = describe(&page.items[index]);
        let (pointer, role) =
            if index == cursor.selected { ('▸', Role::Selected) } else { (' ', role) };
        canvas.write(row, canvas.span(format!("{pointer}{text:0$}", WIDTH.into()), role));
        canvas.add_spot(row, Spot::Row(index));
    }
    canvas.write(heading, canvas.span(page.heading, Role::Title));
    let note = if listing.is_whole { &page.note } else { "Reading the games..." };
    canvas.write(footnote, canvas.wrap(note, Role::Muted, footnote.width));
    if page.items.is_empty() && listing.is_whole {
        canvas.write_centred(list, vec![canvas.span(page.hint, Role::Text).into()]);
    }
    footnote
}
