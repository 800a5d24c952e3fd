use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::session::SessionView;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::wording::{self, rules};

/// Draws the top row, and returns the rest of the area.
pub fn draw(canvas: &mut Canvas, area: Rect, subtitle: &str, turns_left: Option<u32>) -> Rect {
    let [header, rest] =
        area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
    let title = [canvas.span("BATTLESHIP  ", Role::Title), canvas.span(subtitle, Role::Muted)];
    canvas.write(header, Line::from_iter(title));
    draw_turns_left(canvas, header, turns_left);
    rest
}

/// A fleet battle's header is narrow, so it leaves the turns to the row beneath.
pub fn draw_for_game(canvas: &mut Canvas, area: Rect, view: &SessionView) -> Rect {
    draw(
        canvas,
        area,
        &rules::format_title(&view.game),
        view.duel().and_then(|duel| duel.turns_left),
    )
}

pub fn draw_turns_left(canvas: &mut Canvas, row: Rect, turns_left: Option<u32>) {
    if let Some(turns) = turns_left {
        canvas.write(
            row,
            canvas.span(wording::count_turns_left(turns), Role::Warning).into_right_aligned_line(),
        );
    }
}
