//! Draws the model. Nothing here changes it, and of a game it gets only the session's view.

mod arrangements;
mod board;
mod canvas;
mod layout;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};

pub use canvas::Spots;

use self::canvas::Canvas;
use self::layout::stack;
use self::widgets::{chat, footer, header, help, log, message};
use crate::app::screens::{GameScreen, Screen};
use crate::app::{Focus, Model, Overlay, Scene};
use crate::theme::Role;

const SMALLEST_TERMINAL: Size = Size::new(80, 24);

/// Draws one frame, and returns what can be clicked in it.
pub fn draw(model: &Model, buffer: &mut Buffer) -> Spots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, model.settings());
    canvas.pointed = model.pointed_spot();
    canvas.badge = header::choose_badge(model);
    if area.width < SMALLEST_TERMINAL.width || area.height < SMALLEST_TERMINAL.height {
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
    let message_area = match model.focus() {
        Focus::Menu(screen) => Some(screens::menu::draw(screen, model.settings(), canvas, body)),
        Focus::Game(scene) => draw_game(scene, canvas, body),
        Focus::Other(screen) => draw_other(screen, model, canvas, body),
    };
    let message_area = match (model.overlay(), model.friend()) {
        (Some(Overlay::Chat(_)), Some((friend, view))) => {
            Some(chat::draw(friend, &view.seats, canvas, body))
        }
        _ => message_area,
    };
    if let Some(message_area) = message_area {
        message::draw(model, canvas, message_area, body);
    }
    match (model.overlay(), model.focus()) {
        (Some(Overlay::Help), _) => help::draw(model, canvas, body),
        (Some(Overlay::Log { cursor, .. }), Focus::Game(scene)) => {
            log::draw(scene.view, *cursor, canvas, body)
        }
        _ => {}
    }
    footer::draw(&model.commands(), canvas, bottom);
}

fn draw_game(scene: Scene, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    match scene.screen {
        GameScreen::Handoff(screen) => {
            if !scene.is_between_turns {
                screens::handoff::draw(screen, scene.view, canvas);
            }
            None
        }
        GameScreen::Placement(screen) => screens::placement::draw(screen, scene.view, canvas, area),
        GameScreen::Shooting(screen) => screens::shooting::draw(screen, scene, canvas, area),
        GameScreen::Battle(screen) => screens::battle::draw(screen, scene, canvas, area),
        GameScreen::Result(screen) => screens::result::draw(screen, scene, canvas, area),
    }
}

fn draw_other(screen: &Screen, model: &Model, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    match screen {
        Screen::Settings(screen) => Some(screens::settings::draw(screen, model, canvas, area)),
        Screen::Battles(screen) => {
            Some(screens::battles::draw(screen, model.settings(), canvas, area))
        }
        Screen::Online(screen) => Some(screens::online::draw(screen, model, canvas, area)),
        Screen::Lobby(screen) => Some(screens::lobby::draw(screen, canvas, area)),
        Screen::History(screen) => Some(screens::history::draw(screen, canvas, area)),
        Screen::Record(screen) => Some(screens::record::draw(screen, canvas, area)),
        Screen::Replay(screen) => screens::replay::draw(screen, canvas, area),
        Screen::Review(screen) => Some(screens::review::draw(screen, canvas, area)),
        Screen::Daily(screen) => Some(screens::daily::draw(screen, canvas, area)),
        Screen::Assistant(screen) => Some(screens::assistant::draw(screen, canvas, area)),
    }
}

fn draw_size_notice(canvas: &mut Canvas, area: Rect) {
    let notice = format!(
        "The terminal is too small.\nIt is {}×{}; the game needs {}×{}.\nEnlarge it to carry on.",
        area.width, area.height, SMALLEST_TERMINAL.width, SMALLEST_TERMINAL.height
    );
    let lines = canvas.wrap(&notice, Role::Warning, area.width);
    canvas.write_centred(area, lines);
}
