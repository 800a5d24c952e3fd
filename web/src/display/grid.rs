//! The size of a cell, and how many of them fill the window.

use battleship::app::{Pointer, list_smallest_sizes};
use gloo_utils::window;
use ratatui::layout::{Position, Rect, Size};
use web_sys::HtmlElement;

use crate::document::{find, set_lengths};
use crate::events::Point;

/// Of a cell, in CSS pixels, so that the browser's zoom changes it.
const USUAL_WIDTH: f64 = 9.0;
const WIDTH_FOR_FINGERS: f64 = 12.0;
/// A window with room for more than this gets larger cells instead.
const AMPLE_SIZE: Size = Size::new(160, 45);

/// A cell is a whole number of the device's pixels wide and twice as high, so half blocks have no seams.
#[derive(Clone, Copy, PartialEq)]
pub struct CellGrid {
    pub size: Size,
    /// In the device's pixels.
    pub cell_width: f64,
    /// How many of them make a CSS pixel.
    pixel_ratio: f64,
    corner: Point,
}

impl CellGrid {
    pub fn fit(pointer: Pointer) -> Self {
        let pixel_ratio = window().device_pixel_ratio();
        let space = find::<HtmlElement>("space").get_bounding_client_rect();
        let [width, height] = [space.width(), space.height()].map(|length| length * pixel_ratio);
        let fit = |size: Size| {
            f64::min(width / f64::from(size.width), height / f64::from(2 * size.height))
        };
        let widest = list_smallest_sizes(pointer).map(fit).into_iter().fold(0.0, f64::max);
        let usual = if pointer == Pointer::Finger { WIDTH_FOR_FINGERS } else { USUAL_WIDTH };
        let cell_width =
            (usual * pixel_ratio).round().max(fit(AMPLE_SIZE)).min(widest).floor().max(1.0);
        let centre = |start: f64, length: f64, step: f64| {
            (start * pixel_ratio + length % step / 2.0).round() / pixel_ratio
        };
        Self {
            size: Size::new((width / cell_width) as u16, (height / (2.0 * cell_width)) as u16),
            cell_width,
            pixel_ratio,
            corner: Point {
                left: centre(space.left(), width, cell_width),
                top: centre(space.top(), height, 2.0 * cell_width),
            },
        }
    }

    pub fn cell_height(self) -> f64 {
        2.0 * self.cell_width
    }

    /// In CSS pixels.
    pub fn measure_column(self) -> f64 {
        self.cell_width / self.pixel_ratio
    }

    /// The cell at a point, or the nearest.
    pub fn locate(self, point: Point) -> Position {
        let column = (point.left - self.corner.left) / self.measure_column();
        let row = (point.top - self.corner.top) / (2.0 * self.measure_column());
        Position::new(
            (column as u16).min(self.size.width.saturating_sub(1)),
            (row as u16).min(self.size.height.saturating_sub(1)),
        )
    }

    /// Lays an element over some cells.
    pub fn place(self, element: &HtmlElement, area: Rect) {
        let measure = |columns: u16| f64::from(columns) * self.measure_column();
        set_lengths(
            element,
            &[
                ("left", self.corner.left + measure(area.x)),
                ("top", self.corner.top + measure(2 * area.y)),
                ("width", measure(area.width)),
                ("height", measure(2 * area.height)),
            ],
        );
    }

    pub fn area(self) -> Rect {
        Rect::from((Position::ORIGIN, self.size))
    }
}
