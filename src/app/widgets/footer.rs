use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::{Entry, Rank, make_room};
use crate::app::layout::{pack, take_row};
use crate::app::theme::Role;

pub const MOST_ROWS: u16 = 2;
const GAP: u16 = 2;

type Button = Vec<(Span<'static>, Spot)>;

/// The rows that the entries need, leaving spare ones aside.
pub fn measure(table: &[Entry], canvas: &Canvas, width: u16) -> u16 {
    arrange(table.iter().filter(|entry| entry.rank > Rank::Spare), canvas, width)
        .len()
        .clamp(1, MOST_ROWS.into()) as u16
}

/// Every labelled entry of the table, each of them a button. The least give way.
pub fn draw(table: &[Entry], canvas: &mut Canvas, area: Rect) {
    let mut entries: Vec<_> =
        table.iter().copied().filter(|entry| entry.rank > Rank::Rare).collect();
    make_room(&mut entries, |rest| {
        arrange(rest.iter(), canvas, area.width).len() <= area.height.into()
    });
    let rows = arrange(entries.iter(), canvas, area.width);
    let first_row = usize::from(area.height).saturating_sub(rows.len());
    for (row, buttons) in (first_row..).zip(rows) {
        let mut space = take_row(area, row);
        for button in buttons {
            for (span, spot) in button {
                let place = Rect { width: span.width() as u16, ..space }.intersection(area);
                let highlight = canvas.theme.style(Role::Selected);
                canvas.write(
                    place,
                    if canvas.pointed == Some(spot) { span.style(highlight) } else { span },
                );
                canvas.add_spot(place, spot);
                space.x += place.width;
            }
            space.x += GAP;
        }
    }
}

/// Two rows are made about as long as each other, so that no command is left alone on the second.
fn arrange<'table>(
    entries: impl Iterator<Item = &'table Entry>,
    canvas: &Canvas,
    width: u16,
) -> Vec<Vec<Button>> {
    let buttons: Vec<_> = entries
        .filter(|entry| !entry.label.is_empty())
        .map(|entry| build_button(entry, canvas))
        .collect();
    let measure = |button: &Button| button.iter().map(|(span, _)| span.width()).sum::<usize>();
    let length: usize = buttons.iter().map(|button| measure(button) + usize::from(GAP)).sum();
    let widest = buttons.iter().map(measure).max().unwrap_or(0);
    let is_one_row = length <= usize::from(width + GAP);
    pack(
        buttons,
        if is_one_row { width } else { width.min((length / 2 + widest) as u16) },
        GAP,
        measure,
    )
}

fn build_button(entry: &Entry, canvas: &Canvas) -> Button {
    let keys = entry
        .commands
        .iter()
        .map(|&command| (canvas.span(canvas.name_key(command), Role::Key), command));
    let text = format!(" {}", entry.label);
    let label = entry.commands.last().map(|&command| (canvas.span(text, Role::Muted), command));
    keys.chain(label).map(|(span, command)| (span, Spot::Command(command))).collect()
}
