//! Shows the model: as a picture on a canvas, and as text in the document.

mod colours;
mod grid;
mod painter;
mod shapes;
mod text;

use battleship::app::{self, Model, Spots};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use grid::CellGrid;

use self::painter::Painter;
use self::text::TextLayer;

pub struct Display {
    pub grid: CellGrid,
    /// Those of the frame that is shown.
    pub spots: Spots,
    frame: Buffer,
    painter: Painter,
    text: TextLayer,
}

impl Display {
    /// It fills the window as that is now, and is blank.
    pub fn new(model: &Model) -> Self {
        let grid = CellGrid::fit(model.pointer());
        Self {
            grid,
            spots: Spots::default(),
            frame: Buffer::default(),
            painter: Painter::new(grid),
            text: TextLayer::new(grid),
        }
    }

    /// Only what has changed is touched.
    pub fn draw(&mut self, model: &Model) {
        let mut frame = Buffer::empty(self.grid.area());
        self.spots = app::draw(model, &mut frame);
        let changes: Vec<_> =
            frame.area.rows().filter_map(|row| self.find_change(&frame, row)).collect();
        if !changes.is_empty() {
            self.painter.paint(&frame, &changes);
            self.text.write(&frame, &changes, &self.spots);
        }
        self.frame = frame;
    }

    /// With a cell to spare on each side, into which a letter may reach.
    fn find_change(&self, frame: &Buffer, row: Rect) -> Option<Rect> {
        let mut changed = row
            .columns()
            .filter(|cell| self.frame.cell(cell.as_position()) != frame.cell(cell.as_position()));
        let first = changed.next()?;
        let last = changed.next_back().unwrap_or(first);
        let left = first.x.saturating_sub(1);
        Some(Rect { x: left, width: last.right() + 1 - left, ..row }.intersection(row))
    }
}
