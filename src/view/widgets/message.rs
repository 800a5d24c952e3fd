//! The line that a screen keeps for a typed line, a question or a notice.

use ratatui::layout::Rect;
use ratatui::text::Line;
use textwrap::core::display_width;

use crate::app::{Focus, Model, Notice, Overlay, Question, SaveState, TypedLine};
use crate::session::SessionView;
use crate::text::sanitise;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::wording::battle::TURN_STARTS_AFRESH;

const MOST_MESSAGE_ROWS: usize = 6;
const PROMPT: &str = ": ";

/// Covers whatever the screen has put there. A long message takes more rows of the `body`.
pub fn draw(model: &Model, canvas: &mut Canvas, area: Rect, body: Rect) {
    let (text, role) = match (model.overlay(), model.notice()) {
        (Some(Overlay::Question(question)), _) => (pose(*question, model), Role::Warning),
        (_, Some(Notice::Warning(text))) => (text.clone(), Role::Warning),
        (_, Some(Notice::Error(text))) => (text.clone(), Role::Error),
        (Some(Overlay::Line(line)), None) => return draw_typed_line(canvas, area, line),
        (_, None) => return,
    };
    let lines = canvas.wrap(&sanitise(&text), role, area.width);
    let area = Rect { height: area.height.max(lines.len().min(MOST_MESSAGE_ROWS) as u16), ..area }
        .clamp(body);
    canvas.clear(area);
    canvas.write(area, lines);
}

fn pose(question: Question, model: &Model) -> String {
    let view = if let Focus::Game(scene) = model.focus() { Some(scene.view) } else { None };
    let is_mid_turn = view.and_then(SessionView::battle).is_some_and(|battle| battle.is_mid_turn);
    match question {
        Question::Resign if let Some(view) = view.filter(|view| view.seats.is_hot_seat()) => {
            format!("Resign as {}, and lose this game?", view.seats.name(view.viewer))
        }
        Question::Resign => "Resign, and lose this game?".to_owned(),
        Question::Export => format!(
            "Export the position? The file shows the hidden enemy fleet, so your record will note it. {}",
            if is_mid_turn { TURN_STARTS_AFRESH } else { "" }
        ),
        Question::FireOnOwnShip(_) => "Fire on your own ship?".to_owned(),
        Question::Leave => format!(
            "Leave this game and go back to the menu? {}",
            match model.save_state() {
                SaveState::Saved => "You can continue it later.",
                SaveState::Unsaved => "Some moves are not saved, and quitting may lose them.",
            }
        ),
        Question::Delete => "Delete this game for good?".to_owned(),
    }
}

/// A line that is too long loses its start, so that the cursor stays in sight.
fn draw_typed_line(canvas: &mut Canvas, area: Rect, line: &TypedLine) {
    let (before, rest) = line.split_at_cursor();
    let room = usize::from(area.width).saturating_sub(PROMPT.len() + 2);
    let mut endings = before.char_indices().map(|(start, _)| &before[start..]);
    let mut after = rest.chars();
    let spans = [
        canvas.span(PROMPT, Role::Key),
        canvas.span(
            endings.find(|ending| display_width(ending) <= room).unwrap_or_default(),
            Role::Text,
        ),
        canvas.span(after.next().unwrap_or(' '), Role::Cursor),
        canvas.span(after.as_str(), Role::Text),
    ];
    canvas.clear(area);
    canvas.write(area, Line::from_iter(spans));
}
