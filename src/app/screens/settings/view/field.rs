//! A setting's name and its value, between the arrows that change it.

use battleship_game::text::pad;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_truncate::Alignment;
use unicode_width::UnicodeWidthStr;

use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, split_left, take_row};
use crate::app::theme::Role;

const LABEL_WIDTH: usize = 15;
const VALUE_WIDTH: usize = 18;
pub const ROW_WIDTH: u16 = (LABEL_WIDTH + VALUE_WIDTH + 6) as u16;

pub struct Field {
    pub label: String,
    pub value: String,
    pub is_selected: bool,
    /// A space where it only opens more settings.
    pub back_arrow: char,
}

pub struct FieldPlaces {
    pub value: Rect,
    /// Where a click steps the value back.
    pub decrease: Rect,
}

impl Field {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> FieldPlaces {
        match canvas.shape() {
            Shape::Wide => self.draw_row(canvas, area),
            Shape::Narrow => self.draw_tile(canvas, area),
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect) -> FieldPlaces {
        let (left, right, role) = if self.is_selected {
            (self.back_arrow, '▸', Role::Selected)
        } else {
            (' ', ' ', Role::Text)
        };
        let value = pad(&self.value, VALUE_WIDTH, Alignment::Center);
        let text = format!(" {:LABEL_WIDTH$}{left} {value} {right} ", self.label);
        canvas.write(area, canvas.span(text, role));
        let [_, value] = split_left(area, LABEL_WIDTH as u16, 0);
        FieldPlaces { value, decrease: Rect { width: 3, ..value } }
    }

    /// The name above the value. No finger hovers, so every tile shows its arrows.
    fn draw_tile(&self, canvas: &mut Canvas, area: Rect) -> FieldPlaces {
        let roles = [Role::Muted, Role::Text, Role::Key];
        let [quiet, plain, arrow] = if self.is_selected { [Role::Selected; 3] } else { roles };
        let width = usize::from(area.width);
        let margin = if self.value.width() + 4 <= width { " " } else { "" };
        let value = pad(&self.value, width - 2 * (margin.len() + 1), Alignment::Center);
        let lines = vec![
            canvas.span(pad(&self.label, width, Alignment::Center), quiet).into(),
            Line::from_iter([
                canvas.span(format!("{margin}{}", self.back_arrow), arrow),
                canvas.span(value, plain),
                canvas.span(format!("▸{margin}"), arrow),
            ]),
        ];
        canvas.write(area, lines);
        FieldPlaces { value: take_row(area, 1), decrease: Rect { width: area.width / 3, ..area } }
    }
}
