use battleship_engine::{Phase, Player};
use ratatui::text::Line;

use crate::app::Spot;
use crate::app::screens::HandoffScreen;
use crate::session::SessionView;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::centre;
use crate::wording::{self, players};

/// Takes the whole frame, and leaves no room for a message.
pub fn draw(screen: &HandoffScreen, view: &SessionView, canvas: &mut Canvas) {
    let message = match view.phase {
        Phase::Placing(Player::Two) => wording::NEXT_PLACEMENT.to_owned(),
        _ => players::announce_turn(&view.seats, view.viewer),
    };
    let hint =
        canvas.span(if screen.needs_enter { "Press Enter" } else { "Press any key" }, Role::Muted);
    let area = canvas.area();
    canvas.add_spot(centre(area, area.width / 2, 5), Spot::Row(0));
    canvas.write_centred(
        area,
        vec![canvas.span(message, Role::Title).into(), Line::default(), hint.into()],
    );
}
