//! The parts that each side has at each buoy.

use battleship_engine::{Buoy, SeaView};
use battleship_game::wording::goals::spell_forces;
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::canvas::Canvas;
use crate::app::layout::text::keep_rows;
use crate::app::layout::{pack, split_top};
use crate::app::theme::Role;

/// Takes up to half of an area, and returns the rest.
pub fn draw(sea: &SeaView, canvas: &mut Canvas, area: Rect) -> Rect {
    let describe = |&buoy: &Buoy| {
        let role = match buoy.holder() {
            None => Role::Muted,
            Some(holder) if holder == sea.player() => Role::Good,
            Some(_) => Role::Warning,
        };
        canvas.span(format!(" {}", spell_forces(buoy, sea)), role)
    };
    let buoys = sea.buoys().iter().sorted_by_key(|buoy| (buoy.cell.column, buoy.cell.row));
    let heading =
        canvas.shape().pick(" Buoys".to_owned(), format!(" {}", canvas.theme.glyph(Role::Best)));
    let heading = (!sea.buoys().is_empty()).then(|| canvas.span(heading, Role::Muted));
    let rows = pack(chain(heading, buoys.map(describe)).collect(), area.width, 0, Span::width);
    let [place, rest] = split_top(area, (rows.len() as u16).min(area.height.div_ceil(2)));
    let lines = rows.into_iter().map(Line::from).collect();
    canvas.announce(place, keep_rows(lines, place.height, place.width));
    rest
}
