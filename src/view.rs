//! Draws the model. Nothing here changes it.

mod archive;
mod canvas;
mod chrome;
mod commander;
mod duel;
mod grid;
mod handoff;
mod help;
mod menu;
mod outcome;
mod painter;
mod placement;
mod replay;
mod review;
mod sea;
mod settings;
mod shooting;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};

pub use canvas::Spots;

use self::canvas::Canvas;
use crate::app::screen::Screen;
use crate::app::{Model, Overlay};
use crate::theme::Role;

const SMALLEST_TERMINAL: Size = Size::new(80, 24);

/// Draws one frame, and returns what can be clicked in it.
pub fn draw(model: &Model, buffer: &mut Buffer) -> Spots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, model.context());
    if area.width < SMALLEST_TERMINAL.width || area.height < SMALLEST_TERMINAL.height {
        draw_size_notice(&mut canvas, area);
    } else {
        draw_screen(model, &mut canvas, area);
    }
    canvas.finish()
}

fn draw_screen(model: &Model, canvas: &mut Canvas, area: Rect) {
    let rows = [Constraint::Fill(1), Constraint::Length(chrome::FOOTER_HEIGHT)];
    let [body, footer] = area.layout(&Layout::vertical(rows).horizontal_margin(1));
    let message = match model.screen() {
        Screen::Handoff(screen) => return handoff::draw(screen, canvas, area),
        Screen::Menu(screen) => menu::draw(screen, canvas, body),
        Screen::Settings(screen) => settings::draw(screen, canvas, body),
        Screen::Placement(screen) => placement::draw(screen, canvas, body),
        Screen::Shooting(screen) => shooting::draw(screen, canvas, body),
        Screen::Command(screen) => commander::draw(screen, canvas, body),
        Screen::Archive(screen) => archive::draw(screen, canvas, body),
        Screen::Replay(screen) => replay::draw(screen, canvas, body),
        Screen::Review(screen) => review::draw(screen, canvas, body),
        Screen::Result(screen) => outcome::draw(screen, canvas, body),
    };
    chrome::draw_message(canvas, message, body);
    if model.context().overlay == Some(Overlay::Help) {
        help::draw(model.screen(), canvas, body);
    }
    chrome::draw_footer(&model.commands(), canvas, footer);
}

fn draw_size_notice(canvas: &mut Canvas, area: Rect) {
    let notice = format!(
        "The terminal is too small.\nIt is {}×{}; the game needs {}×{}.\nEnlarge it to carry on.",
        area.width, area.height, SMALLEST_TERMINAL.width, SMALLEST_TERMINAL.height
    );
    let lines = canvas.wrap(&notice, Role::Warning, area.width);
    canvas.write_centred(area, lines);
}
