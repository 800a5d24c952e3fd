//! A level's captain.

use battleship_ai::Level;
use battleship_game::wording::captains::{self, Captain, Cue};
use ratatui::layout::{Rect, Size};

use crate::app::board::pictures;
use crate::app::canvas::Canvas;
use crate::app::layout::split_left;
use crate::app::layout::text::keep_rows;
use crate::app::theme::Role;

pub const PORTRAIT: Size = Size::new(10, 4);

/// At the left of an area. Returns the rest.
pub fn draw_portrait(level: Level, canvas: &mut Canvas, area: Rect) -> Rect {
    let captain = Captain::of_level(level);
    let width = canvas.palette.map_or(captain.sign.len() as u16, |_| PORTRAIT.width);
    let [picture, rest] = split_left(area, width, 2);
    match canvas.palette {
        Some(palette) => pictures::draw_portrait(captain.name, palette, canvas, picture),
        None => canvas.write(picture, canvas.span(captain.sign, Role::Title)),
    }
    rest
}

/// With the name, the rating and a greeting.
pub fn introduce(level: Level, canvas: &mut Canvas, area: Rect) {
    let words = draw_portrait(level, canvas, area);
    let lines = [
        canvas.wrap(&captains::introduce(level), Role::Title, words.width),
        canvas.wrap(&Captain::of_level(level).speak(Cue::Meeting), Role::Muted, words.width),
    ];
    canvas.write(words, keep_rows(lines.concat(), words.height, words.width));
}
