//! A picture being painted, which ends up as half blocks.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::app::canvas::Canvas;
use crate::app::theme::{Palette, Rgb};

/// A column and a row, which may be outside the picture.
pub type Point = [i32; 2];

pub struct Pixels {
    width: i32,
    height: i32,
    colours: Vec<Rgb>,
}

impl Pixels {
    pub fn new([width, height]: Point, colour: Rgb) -> Self {
        Self { width, height, colours: vec![colour; (width * height) as usize] }
    }

    /// Lays a colour over a pixel, with an opacity from 0 to 1.
    pub fn blend(&mut self, [column, row]: Point, colour: Rgb, opacity: f32) {
        if (0..self.width).contains(&column) && (0..self.height).contains(&row) {
            let pixel = &mut self.colours[(row * self.width + column) as usize];
            *pixel = pixel.mix(colour, opacity);
        }
    }

    pub fn fill(&mut self, [left, top]: Point, [width, height]: Point, colour: Rgb, opacity: f32) {
        for row in top.max(0)..self.height.min(top + height) {
            for column in left.max(0)..self.width.min(left + width) {
                self.blend([column, row], colour, opacity);
            }
        }
    }

    /// Paints around a point between pixels. `paint` is given each one's offset from it.
    pub fn paint_around(
        &mut self,
        [column, row]: [f32; 2],
        radius: f32,
        paint: impl Fn([f32; 2]) -> Option<(Rgb, f32)>,
    ) {
        let span = |middle: f32| (middle - radius).floor() as i32..=(middle + radius).ceil() as i32;
        for (across, down) in itertools::iproduct!(span(column), span(row)) {
            if let Some((colour, opacity)) =
                paint([across as f32 + 0.5 - column, down as f32 + 0.5 - row])
            {
                self.blend([across, down], colour, opacity);
            }
        }
    }

    /// A last row of pixels that is half a character has `page` beneath it.
    pub fn draw(&self, area: Rect, page: Rgb, palette: &Palette, canvas: &mut Canvas) {
        let mut found = HashMap::new();
        for position in area.positions() {
            let column = i32::from(position.x - area.x);
            let row = 2 * i32::from(position.y - area.y);
            let [upper, lower] = [row, row + 1].map(|row| {
                let colour =
                    self.colours.get((row * self.width + column) as usize).copied().unwrap_or(page);
                palette.reduce(colour, &mut found)
            });
            // The terminal's own background can't be used as ink.
            let (symbol, ink, ground) = match upper {
                _ if upper == lower => (' ', upper, lower),
                Color::Reset => ('▄', lower, upper),
                _ => ('▀', upper, lower),
            };
            canvas.put(position, symbol, Style::new().fg(ink).bg(ground));
        }
    }
}
