//! What has been said in an online match, above the line that is being typed.

use battleship_game::session::Seats;
use battleship_game::session::online::LONGEST_CHAT;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::panel::Panel;
use crate::app::canvas::Canvas;
use crate::app::friend::Friend;
use crate::app::layout::take_row;
use crate::app::theme::Role;

/// Returns the row for the typed line.
pub fn draw(friend: &Friend, seats: &Seats, canvas: &mut Canvas, area: Rect) -> Rect {
    let wrap = |(speaker, line): &(_, String)| {
        let role = if seats.is_here(*speaker) { Role::Muted } else { Role::Text };
        canvas.wrap(&format!("{}: {line}", seats.name(*speaker)), role, Panel::measure_text(area))
    };
    let mut lines: Vec<Line> = friend.chat.lines.iter().flat_map(wrap).collect_vec();
    lines.drain(..lines.len().saturating_sub(usize::from(area.height / 3)));
    let title = format!("Chat · up to {LONGEST_CHAT} characters");
    let inside = Panel::Bottom.open(&title, lines.len() as u16 + 1, canvas, area);
    let typing_row = take_row(inside, lines.len());
    canvas.write(inside, lines);
    typing_row
}
