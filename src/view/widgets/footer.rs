use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::Spot;
use crate::keys::Entry;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::{pack, take_row};

pub const HEIGHT: u16 = 2;
const GAP: u16 = 2;

/// Every labelled entry of the table, each of them a button.
pub fn draw(table: &[Entry], canvas: &mut Canvas, area: Rect) {
    let entries = table.iter().filter(|entry| !entry.label.is_empty());
    let buttons: Vec<_> = entries.map(|entry| build_button(entry, canvas)).collect();
    let measure =
        |button: &Vec<(Span, Spot)>| button.iter().map(|(span, _)| span.width()).sum::<usize>();
    // Two rows are made about as long as each other, so that no command is left alone on the second.
    let length: usize = buttons.iter().map(|button| measure(button) + usize::from(GAP)).sum();
    let widest = buttons.iter().map(measure).max().unwrap_or(0);
    let is_one_row = length <= usize::from(area.width + GAP);
    let width = if is_one_row { area.width } else { area.width.min((length / 2 + widest) as u16) };
    let rows = pack(buttons, width, GAP, measure);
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
            space.x += GAP;
        }
    }
}

fn build_button(entry: &Entry, canvas: &Canvas) -> Vec<(Span<'static>, Spot)> {
    let keys = entry
        .commands
        .iter()
        .map(|&command| (canvas.span(canvas.name_key(command), Role::Key), command));
    let has_key = entry.commands.iter().any(|&command| !canvas.keymap.keys(command).is_empty());
    let text = if has_key { format!(" {}", entry.label) } else { format!("[{}]", entry.label) };
    let label = entry.commands.last().map(|&command| (canvas.span(text, Role::Muted), command));
    keys.chain(label).map(|(span, command)| (span, Spot::Command(command))).collect()
}
