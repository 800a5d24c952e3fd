//! What the screens share: the header, the message line and the footer.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take_row};
use crate::app::{Entry, Notice, Overlay, Question, Spot};
use crate::theme::Role;
use crate::wording;

pub const FOOTER_HEIGHT: u16 = 2;
const MOST_MESSAGE_ROWS: usize = 6;
const FOOTER_GAP: u16 = 2;

/// Draws the top row, and returns the rest of the area.
pub fn draw_header(
    canvas: &mut Canvas,
    area: Rect,
    subtitle: &str,
    turns_left: Option<u32>,
) -> Rect {
    let [header, rest] =
        area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
    let title = [canvas.span("BATTLESHIP  ", Role::Title), canvas.span(subtitle, Role::Muted)];
    canvas.write(header, Line::from_iter(title));
    draw_turns_left(canvas, header, turns_left);
    rest
}

pub fn draw_turns_left(canvas: &mut Canvas, row: Rect, turns_left: Option<u32>) {
    if let Some(turns) = turns_left {
        canvas.write(
            row,
            canvas.span(wording::count_turns_left(turns), Role::Warning).into_right_aligned_line(),
        );
    }
}

/// The typed line, a question or a notice, in place of whatever the screen has put there.
/// A long one takes more rows of the `body`.
pub fn draw_message(canvas: &mut Canvas, area: Rect, body: Rect) {
    let (text, role) = match (&canvas.context.overlay, &canvas.context.notice) {
        (Some(Overlay::Line(line)), _) => return draw_typed_line(canvas, area, line),
        (Some(Overlay::Question(question)), _) => (pose(*question).to_owned(), Role::Warning),
        (_, Some(Notice::Warning(text))) => (text.clone(), Role::Warning),
        (_, Some(Notice::Refusal(refusal))) => (refusal.to_string(), Role::Error),
        (_, None) => return,
    };
    let lines = canvas.wrap(&wording::sanitise(&text), role, area.width);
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

/// Every labelled entry of the table, each of them a button.
pub fn draw_footer(table: &[Entry], canvas: &mut Canvas, area: Rect) {
    let entries = table.iter().filter(|entry| !entry.label.is_empty());
    let buttons: Vec<_> = entries.map(|entry| build_button(entry, canvas)).collect();
    let measure =
        |button: &Vec<(Span, Spot)>| button.iter().map(|(span, _)| span.width()).sum::<usize>();
    // Two rows are made about as long as each other, so that no command is left alone on the second.
    let length: usize =
        buttons.iter().map(|button| measure(button) + usize::from(FOOTER_GAP)).sum();
    let widest = buttons.iter().map(measure).max().unwrap_or(0);
    let is_one_row = length <= usize::from(area.width + FOOTER_GAP);
    let width = if is_one_row { area.width } else { area.width.min((length / 2 + widest) as u16) };
    let rows = pack(buttons, width, FOOTER_GAP, measure);
    let first_row = usize::from(area.height).saturating_sub(rows.len());
    for (row, buttons) in (first_row..).zip(rows) {
        let mut space = take_row(area, row);
        for button in buttons {
            for (span, spot) in button {
                let place = Rect { width: span.width() as u16, ..space }.intersection(area);
                canvas.write(place, span);
                canvas.add_spot(place, spot);
                space.x += place.width;
            }
            space.x += FOOTER_GAP;
        }
    }
}

fn build_button(entry: &Entry, canvas: &Canvas) -> Vec<(Span<'static>, Spot)> {
    let keys = entry
        .commands
        .iter()
        .map(|&command| (canvas.span(canvas.name_key(command), Role::Key), command));
    let label = entry
        .commands
        .last()
        .map(|&command| (canvas.span(format!(" {}", entry.label), Role::Muted), command));
    keys.chain(label).map(|(span, command)| (span, Spot::Command(command))).collect()
}

/// Fills rows from left to right with items that are never split.
pub fn pack<T>(items: Vec<T>, width: u16, gap: u16, measure: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let mut rows: Vec<Vec<T>> = Vec::new();
    for item in items {
        let used =
            |row: &[T]| row.iter().map(|item| measure(item) + usize::from(gap)).sum::<usize>();
        match rows.last_mut() {
            Some(row) if used(row) + measure(&item) <= usize::from(width) => row.push(item),
            _ => rows.push(vec![item]),
        }
    }
    rows
}
