//! Draws the model. Nothing here changes it, and of a game it gets only the session's view.

mod help;
mod message_line;
#[cfg(test)]
mod tests;

use battleship_game::wording::online::NOT_DELIVERED;
use battleship_net::Presence;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

use super::canvas::Canvas;
use super::input::Pointer;
use super::layout::{Shape, stack};
use super::overlay::Overlay;
use super::screen::Screen;
use super::spots::Spots;
use super::theme::Role;
use super::widgets::{buttons, chat, footer, log};
use super::{Model, SaveState, screens};

/// A frame must be at least as large as one of these.
pub fn list_smallest_sizes(pointer: Pointer) -> [Size; 2] {
    [Shape::Wide, Shape::Narrow].map(|shape| measure_smallest(shape, pointer))
}

fn measure_smallest(shape: Shape, pointer: Pointer) -> Size {
    let Size { width, height } = shape.smallest_size();
    match pointer {
        Pointer::Mouse => Size::new(width, height),
        Pointer::Finger => {
            Size::new(width, height - footer::MOST_ROWS + buttons::measure(width - 2))
        }
    }
}

/// Draws one frame, and returns what can be clicked in it.
pub fn draw(model: &Model, buffer: &mut Buffer) -> Spots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, model.settings());
    canvas.pointed = model.pointed_spot();
    canvas.pointer = model.pointer();
    canvas.commands = model.list_screen_commands();
    canvas.badge = choose_badge(model);
    canvas.is_typing =
        matches!(model.overlay(), Some(Overlay::Line(_))) && model.notice().is_none();
    let smallest = measure_smallest(canvas.shape(), canvas.pointer);
    if area.width < smallest.width || area.height < smallest.height {
        draw_size_notice(&mut canvas, area);
    } else {
        draw_model(model, &mut canvas, area);
    }
    canvas.finish()
}

fn draw_model(model: &Model, canvas: &mut Canvas, area: Rect) {
    let area = area.inner(Margin::new(1, 0));
    let footer_rows = match canvas.pointer {
        Pointer::Mouse => footer::measure(&canvas.commands, canvas, area.width),
        Pointer::Finger => buttons::measure(area.width),
    };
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
        (Some(Overlay::Help { page }), _) => help::draw(model, *page, canvas, body),
        (Some(Overlay::Log { cursor, .. }), Some(view)) => log::draw(view, *cursor, canvas, body),
        _ => {}
    }
    match canvas.pointer {
        Pointer::Mouse => footer::draw(&model.commands(), canvas, bottom),
        Pointer::Finger => buttons::draw(&model.commands(), model.button_page(), canvas, bottom),
    }
}

/// Returns the place for a message, if the screen has one.
fn draw_screen(model: &Model, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    let scene = model.scene();
    let settings = model.settings();
    Some(match model.screen() {
        Screen::Menu(screen) => screens::menu::view::draw(screen, canvas, area),
        Screen::Settings(screen) => screens::settings::view::draw(screen, settings, canvas, area),
        Screen::Scenarios(screen) => screens::scenarios::view::draw(screen, settings, canvas, area),
        Screen::Campaign(screen) => screens::campaign::view::draw(screen, canvas, area),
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
        Screen::Daily(screen) => screens::daily::view::draw(screen, scene, canvas, area),
        Screen::Drill(screen) => screens::drill::view::draw(screen, canvas, area),
        Screen::History(screen) => screens::history::view::draw(screen, canvas, area),
        Screen::Standings(screen) => screens::standings::view::draw(screen, canvas, area),
        Screen::Assistant(screen) => screens::assistant::view::draw(screen, canvas, area),
    })
}

/// That saving fails, or else in an online match the state of the link.
fn choose_badge(model: &Model) -> Option<(&'static str, Role)> {
    if model.save_state() == SaveState::Unsaved {
        return Some(("Not saved", Role::Warning));
    }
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
    let [wide, narrow] = list_smallest_sizes(canvas.pointer);
    let [size, wide, narrow] =
        [area.as_size(), wide, narrow].map(|size| format!("{}×{}", size.width, size.height));
    let notice = format!(
        "The terminal is too small.\nIt is {size}; the game needs {wide} or {narrow}.\nEnlarge it to carry on."
    );
    let lines = canvas.wrap(&notice, Role::Warning, area.width);
    canvas.announce_centred(area, lines);
}
