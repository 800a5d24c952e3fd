//! What has been said in an online match, above the line that is being typed.

use itertools::Itertools;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::app::Contact;
use crate::session::Seats;
use crate::session::online::LONGEST_CHAT;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::{centre, take_row};

const WIDTH: u16 = 78;
const PADDING: Margin = Margin::new(1, 0);

/// Returns the row for the typed line.
pub fn draw(contact: &Contact, seats: &Seats, canvas: &mut Canvas, area: Rect) -> Rect {
    let wrap = |(speaker, line): &(_, String)| {
        let role = if seats.is_here(*speaker) { Role::Muted } else { Role::Text };
        canvas.wrap(&format!("{}: {line}", seats.name(*speaker)), role, WIDTH - 4)
    };
    let mut lines: Vec<Line> = contact.chat.lines.iter().flat_map(wrap).collect_vec();
    lines.drain(..lines.len().saturating_sub(usize::from(area.height / 3)));
    let height = lines.len() as u16 + 3;
    let panel = Rect { y: area.bottom() - height, ..centre(area, WIDTH, height) };
    canvas.clear(panel);
    let inside =
        canvas.frame(panel, &format!("Chat · up to {LONGEST_CHAT} characters")).inner(PADDING);
    let typing_row = take_row(inside, lines.len());
    canvas.write(inside, lines);
    typing_row
}
