//! A list of stored games or of standings, with a note beneath.

use std::fmt::Display;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table};

use super::header;
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{centre, grow_upwards, split_left};
use crate::app::listing::{Listing, RowCursor};
use crate::app::theme::Role;

pub const READING: &str = "Reading the games...";
const WIDEST: u16 = 112;
const TALLEST: u16 = 44;

pub struct TableLayout {
    /// Beside the tabs.
    pub figures: Rect,
    pub heading: Rect,
    pub rows: Rect,
    pub note: Rect,
}

pub struct TableRow {
    /// The item of the list that the row belongs to.
    pub item: Option<usize>,
    pub cells: Vec<Cell<'static>>,
    pub role: Role,
}

impl TableLayout {
    /// `tab` is the command that opens it.
    pub fn open(tab: Command, canvas: &mut Canvas, area: Rect) -> Self {
        let area = centre(header::draw(canvas, area, "Your games"), WIDEST, TALLEST);
        let heights = [
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(canvas.shape().pick(3, 6)),
        ];
        let [tabs, heading, rows, note] = area.layout(&Layout::vertical(heights));
        Self { figures: draw_tabs(tab, canvas, tabs), heading, rows, note }
    }

    /// Says so if the games are still being read, or else gives `hint` if there are no rows.
    pub fn explain_emptiness(&self, listing: &Listing, hint: &str, canvas: &mut Canvas) {
        let text = if listing.is_whole { hint } else { READING };
        canvas.announce_centred(self.rows, canvas.wrap(text, Role::Text, self.rows.width));
    }

    pub fn write_note(&self, paragraphs: &[(String, Role)], canvas: &mut Canvas) {
        let wrap = |(text, role): &(String, Role)| canvas.wrap(text, *role, self.note.width);
        let lines: Vec<_> = paragraphs.iter().flat_map(wrap).collect();
        let place = canvas.shape().pick(self.note, grow_upwards(self.note, lines.len() as u16));
        canvas.clear(place);
        canvas.write(place, lines);
    }
}

/// Returns the rest of the row.
fn draw_tabs(open: Command, canvas: &mut Canvas, mut area: Rect) -> Rect {
    for (command, name) in [(Command::History, "History"), (Command::Record, "Record")] {
        let (pointer, role) = mark_selection(command == open);
        let tab = canvas.span(format!("{pointer}{} {name} ", canvas.name_key(command)), role);
        let [place, rest] = split_left(area, tab.width() as u16, 1);
        canvas.write(place, tab);
        canvas.add_spot(place, Spot::Command(command));
        area = rest;
    }
    area
}

/// The first row of the selected item gets a pointer.
pub fn draw_rows(
    rows: Vec<TableRow>,
    widths: &[Constraint],
    cursor: RowCursor,
    canvas: &mut Canvas,
    area: Rect,
) {
    let [margin, body] =
        area.layout(&Layout::horizontal([Constraint::Length(1), Constraint::Fill(1)]));
    let is_selected = |row: &TableRow| row.item == Some(cursor.selected);
    let mut places = rows.iter().zip(margin.rows());
    if let Some((_, place)) = places.find(|(row, _)| is_selected(row)) {
        canvas.write(place, canvas.span("▸", Role::Selected));
    }
    for (row, place) in rows.iter().zip(area.rows()) {
        if let Some(item) = row.item {
            canvas.add_spot(place, Spot::Row(item));
        }
    }
    let style = |row: TableRow| {
        let role = if is_selected(&row) { Role::Selected } else { row.role };
        Row::new(row.cells).style(canvas.theme.style(role))
    };
    let table = Table::new(rows.into_iter().map(style), widths.iter().copied());
    canvas.render(table, body);
}

pub fn align_right(text: impl Display) -> Cell<'static> {
    Line::from(text.to_string()).right_aligned().into()
}

/// The pointer before a row of a list, and the row's style.
pub fn mark_selection(is_selected: bool) -> (char, Role) {
    if is_selected { ('▸', Role::Selected) } else { (' ', Role::Text) }
}
