use battleship_engine::{Phase, Player};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, centre};
use crate::app::Spot;
use crate::app::screen::Handoff;
use crate::theme::Role;
use crate::wording;

pub fn draw(screen: &Handoff, canvas: &mut Canvas, area: Rect) {
    let message = match screen.next_phase {
        Phase::Playing(player) | Phase::Placing(player @ Player::One) => {
            canvas.context.names.announce_turn(player)
        }
        _ => wording::NEXT_PLACEMENT.to_owned(),
    };
    let hint = canvas
        .span(if screen.needs_enter() { "Press Enter" } else { "Press any key" }, Role::Muted);
    canvas.add_spot(centre(area, area.width / 2, 5), Spot::Row(0));
    canvas.write_centred(
        area,
        vec![canvas.span(message, Role::Title).into(), Line::default(), hint.into()],
    );
}
