use ratatui::text::Line;

use super::state::HandoffScreen;
use crate::app::canvas::Canvas;
use crate::app::layout::centre;
use crate::app::scene::Scene;
use crate::app::theme::Role;
use crate::app::{Pointer, Spot};

/// Takes the whole frame, and leaves no room for a message.
pub fn draw(screen: &HandoffScreen, scene: Scene, canvas: &mut Canvas) {
    if scene.is_between_turns {
        return;
    }
    let hint = match canvas.pointer {
        Pointer::Finger => "Tap here",
        Pointer::Mouse if screen.needs_enter => "Press Enter",
        Pointer::Mouse => "Press any key",
    };
    let hint = canvas.span(hint, Role::Muted);
    let area = canvas.area();
    canvas.add_spot(centre(area, area.width / 2, 5), Spot::Row(0));
    let call = canvas.wrap(&screen.call, Role::Title, area.width);
    canvas.announce_centred(area, [call, vec![Line::default(), hint.into()]].concat());
}
