//! A bar chart of shares from 0 to 1.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::app::canvas::Canvas;
use crate::app::layout::{scroll_to, take_row};
use crate::app::theme::Role;

const AXIS_WIDTH: u16 = 5;
pub const SHADE: char = '░';
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST_PITCH: usize = 4;

/// Labels the top and the bottom, and returns the room for the bars.
pub fn draw_axis(lowest: f64, canvas: &mut Canvas, area: Rect) -> Rect {
    let [axis, plot] =
        area.layout(&Layout::horizontal([Constraint::Length(AXIS_WIDTH), Constraint::Fill(1)]));
    let bottom = take_row(axis, usize::from(axis.height).saturating_sub(1));
    canvas.write(take_row(axis, 0), canvas.span("100%", Role::Muted));
    canvas.write(bottom, canvas.span(format!("{:3.0}%", 100.0 * lowest), Role::Muted));
    plot
}

/// The place of each of `count` bars that there is room for, around the one in `focus`.
pub fn arrange(count: usize, focus: usize, plot: Rect) -> impl Iterator<Item = (usize, Rect)> {
    let room = usize::from(plot.width);
    let pitch = (room / count.max(1)).clamp(1, WIDEST_PITCH);
    scroll_to(focus, count, room / pitch).enumerate().map(move |(place, index)| {
        (
            index,
            Rect { x: plot.x + (place * pitch) as u16, width: (pitch as u16 - 1).max(1), ..plot },
        )
    })
}

/// Solid up to the first share, and shaded on up to the second.
pub fn draw([solid, shaded]: [f64; 2], role: Role, canvas: &mut Canvas, area: Rect) {
    for position in area.positions() {
        let fill = |share: f64| {
            let rows = share * f64::from(area.height) - f64::from(area.bottom() - 1 - position.y);
            (rows.clamp(0.0, 1.0) * 8.0).round() as usize
        };
        match (fill(solid), fill(shaded)) {
            (0, 3..) => canvas.put(position, SHADE, canvas.theme.style(Role::Muted)),
            (eighths, _) => canvas.put(position, EIGHTHS[eighths], canvas.theme.style(role)),
        }
    }
}
