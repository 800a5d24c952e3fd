//! Draws the model. Nothing here changes it, and of a game it gets only the session's view.

mod help;
mod message_line;
#[cfg(test)]
mod tests;

use battleship_game::wording::online::NOT_DELIVERED;
use battleship_net::Presence;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Spots};
use super::layout::{Shape, stack};
use super::overlay::Overlay;
use super::screen::Screen;
use super::theme::Role;
use super::widgets::{chat, footer, log};
use super::{Model, screens};

/// Draws one frame, and returns what can be clicked in it.
pub fn draw(model: &Model, buffer: &mut Buffer) -> Spots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, model.settings());
    canvas.pointed = model.pointed_spot();
    canvas.badge = choose_badge(model);
    canvas.is_typing =
        matches!(model.overlay(), Some(Overlay::Line(_))) && model.notice().is_none();
    if !Shape::has_room(area.as_size()) {
        draw_size_notice(&mut canvas, area);
    } else {
        draw_model(model, &mut canvas, area);
    }
    canvas.finish()
}

fn draw_model(model: &Model, canvas: &mut Canvas, area: Rect) {
    let area = area.inner(Margin::new(1, 0));
    let footer_rows = footer::measure(&model.list_screen_commands(), canvas, area.width);
    let [body, bottom] = stack(area, [area.height - footer_rows, footer_rows]);
    let message_area = draw_screen(model, canvas, body);
    let message_area = match (model.overlay(), model.friend()) {
        (Some(Overlay::Chat(_)), Some((friend, view))) => {
            Some(chat::draw(friend, &view.seats, canvas, body))
        }
        _ => message_area,
    };
    if let Some(message_area) = message_area {
        message_line::draw(model, canvas, message_area, body);
    }
    match (model.overlay(), model.shown_game()) {
        (Some(overlay), _) if let Some(page) = overlay.help_page() => {
            help::draw(model, page, canvas, body)
        }
        (Some(Overlay::Log { cursor, .. }), Some(view)) => log::draw(view, *cursor, canvas, body),
        _ => {}
    }
    footer::draw(&model.commands(), canvas, bottom);
}

/// Returns the place for a message, if the screen has one.
fn draw_screen(model: &Model, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    let scene = model.scene();
    let settings = model.settings();
    Some(match model.screen() {
        Screen::Menu(screen) => screens::menu::view::draw(screen, settings, canvas, area),
        Screen::Settings(screen) => screens::settings::view::draw(screen, settings, canvas, area),
        Screen::Scenarios(screen) => screens::scenarios::view::draw(screen, settings, canvas, area),
        Screen::Online(screen) => screens::online::view::draw(screen, settings, canvas, area),
        Screen::Lobby(screen) => screens::lobby::view::draw(screen, canvas, area),
        Screen::Placement(screen) => screens::placement::view::draw(screen, canvas, area)?,
        Screen::Handoff(screen) => {
            screens::handoff::view::draw(screen, scene, canvas);
            return None;
        }
        Screen::Shooting(screen) => screens::shooting::view::draw(screen, scene, canvas, area),
        Screen::Battle(screen) => screens::battle::view::draw(screen, scene, canvas, area),
        Screen::Result(screen) => screens::result::view::draw(screen, scene, canvas, area),
        Screen::Replay(screen) => screens::replay::view::draw(screen, canvas, area)?,
        Screen::Review(screen) => screens::review::view::draw(screen, canvas, area),
        Screen::Daily(screen) => screens::daily::view::draw(screen, canvas, area),
        Screen::History(screen) => screens::history::view::draw(screen, canvas, area),
        Screen::Standings(screen) => screens::standings::view::draw(screen, canvas, area),
        Screen::Assistant(screen) => screens::assistant::view::draw(screen, canvas, area),
    })
}

/// In an online match, the state of the link.
fn choose_badge(model: &Model) -> Option<(&'static str, Role)> {
    let (friend, view) = model.friend()?;
    let online = view.online?;
    Some(match friend.presence {
        _ if !online.can_go_on() => ("Closed", Role::Muted),
        Presence::Present if online.has_undelivered_move => (NOT_DELIVERED, Role::Muted),
        Presence::Present => ("Connected", Role::Good),
        _ => ("Reconnecting", Role::Warning),
    })
}

fn draw_size_notice(canvas: &mut Canvas, area: Rect) {
    let sizes = [area.as_size(), Shape::Wide.smallest_size(), Shape::Narrow.smallest_size()];
    let [size, wide, narrow] = sizes.map(|size| format!("{}×{}", size.width, size.height));
    let notice = format!(
        "The terminal is too small.\nIt is {size}; the game needs {wide} or {narrow}.\nEnlarge it to carry on."
    );
    let lines = canvas.wrap(&notice, Role::Warning, area.width);
    canvas.write_centred(area, lines);
}
