//! A titled box over a screen.

use ratatui::layout::{Margin, Rect};

use crate::app::canvas::Canvas;
use crate::app::layout::centre;

const WIDTH: u16 = 78;
const PADDING: Margin = Margin::new(1, 0);

#[derive(Clone, Copy)]
pub enum Panel {
    /// It hides the screen.
    Middle,
    Bottom,
}

impl Panel {
    pub const BORDER_ROWS: u16 = 2;

    /// The width of the inside of a panel over this area.
    pub fn measure_text(area: Rect) -> u16 {
        WIDTH.min(area.width) - 2 * (1 + PADDING.horizontal)
    }

    /// Returns the inside, which has so many rows if the area has room for them.
    pub fn open(self, title: &str, rows: u16, canvas: &mut Canvas, area: Rect) -> Rect {
        let middle = centre(area, WIDTH, rows.saturating_add(Self::BORDER_ROWS));
        let bottom = Rect { y: area.bottom() - middle.height, ..middle };
        let (place, hidden) = match self {
            Self::Middle => (middle, area),
            Self::Bottom => (bottom, bottom),
        };
        canvas.cover(hidden);
        canvas.frame(place, title).inner(PADDING)
    }
}
