//! The line that a screen keeps for a typed line, a question or a notice.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::{Model, Notice, Overlay, Question};
use crate::text::sanitise;
use crate::theme::Role;
use crate::view::canvas::Canvas;

const MOST_MESSAGE_ROWS: usize = 6;

/// Covers whatever the screen has put there. A long message takes more rows of the `body`.
pub fn draw(model: &Model, canvas: &mut Canvas, area: Rect, body: Rect) {
    let (text, role) = match (model.overlay(), model.notice()) {
        (Some(Overlay::Line(line)), _) => return draw_typed_line(canvas, area, line),
        (Some(Overlay::Question(question)), _) => (pose(*question).to_owned(), Role::Warning),
        (_, Some(Notice::Warning(text))) => (text.clone(), Role::Warning),
        (_, Some(Notice::Refusal(refusal))) => (refusal.to_string(), Role::Error),
        (_, None) => return,
    };
    let lines = canvas.wrap(&sanitise(&text), role, area.width);
    let area = Rect { height: area.height.max(lines.len().min(MOST_MESSAGE_ROWS) as u16), ..area }
        .clamp(body);
    canvas.clear(area);
    canvas.write(area, lines);
}

fn pose(question: Question) -> &'static str {
    match question {
        Question::Resign => "Resign, and lose this game?",
        Question::FireOnOwnShip(_) => "Fire on your own ship?",
        Question::Leave => "Leave this game and go back to the menu? You can continue it later.",
        Question::Delete => "Delete this game for good?",
    }
}

fn draw_typed_line(canvas: &mut Canvas, area: Rect, line: &str) {
    let hidden = (line.chars().count() + 3).saturating_sub(area.width.into());
    let tail: String = line.chars().skip(hidden).collect();
    let spans = [
        canvas.span(": ", Role::Key),
        canvas.span(tail, Role::Text),
        canvas.span(" ", Role::Cursor),
    ];
    canvas.clear(area);
    canvas.write(area, Line::from_iter(spans));
}
