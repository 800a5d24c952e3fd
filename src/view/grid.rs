//! The geometry of a board on the screen.

use battleship_engine::{Area, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::canvas::Canvas;
use crate::app::Spot;
use crate::theme::Role;

const TALLEST_CELL: u16 = 7;
const LABEL_WIDTH: u16 = 2;

/// Some cells of a board, with labels above and to the left.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub cells: Area,
    /// The size of one cell, in characters. It looks about square.
    pub pitch: Size,
    origin: Position,
}

impl Grid {
    /// The largest grid that fits in `space`, or else the smallest there is.
    pub fn fit(cells: Area, space: Size) -> Self {
        let build = |height| Self {
            cells,
            pitch: Size::new(2 * height + 1, height),
            origin: Position::ORIGIN,
        };
        let fits =
            |grid: &Self| grid.size().width <= space.width && grid.size().height <= space.height;
        (2..=TALLEST_CELL).rev().map(build).find(fits).unwrap_or(build(1))
    }

    pub fn move_to(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    pub fn size(self) -> Size {
        let water = self.water();
        Size::new(water.width + LABEL_WIDTH, water.height + 1)
    }

    /// Cells of even height start half a row down, so that their glyph has a middle row to sit on.
    pub fn is_shifted(self) -> bool {
        self.pitch.height.is_multiple_of(2)
    }

    /// The characters that the cells take up.
    pub fn water(self) -> Rect {
        Rect::new(
            self.origin.x + LABEL_WIDTH,
            self.origin.y + 1,
            self.cells.columns() as u16 * self.pitch.width,
            self.cells.rows() as u16 * self.pitch.height + u16::from(self.is_shifted()),
        )
    }

    /// The character in the middle of a cell, if the cell is shown.
    pub fn locate(self, cell: Cell) -> Option<Position> {
        self.cells.contains(cell).then(|| {
            let (water, first) = (self.water(), self.cells.first);
            Position::new(
                water.x
                    + (cell.column - first.column) as u16 * self.pitch.width
                    + self.pitch.width / 2,
                water.y + (cell.row - first.row) as u16 * self.pitch.height + self.pitch.height / 2,
            )
        })
    }

    pub fn add_spots(self, canvas: &mut Canvas) {
        for (cell, middle) in self.cells.cells().filter_map(|cell| Some((cell, self.locate(cell)?)))
        {
            let corner =
                Position::new(middle.x - self.pitch.width / 2, middle.y - self.pitch.height / 2);
            canvas.add_spot(Rect::from((corner, self.pitch)), Spot::Cell(cell));
        }
    }

    /// Draws the labels, with the cursor's row and column picked out.
    pub fn draw_labels(self, canvas: &mut Canvas, cursor: Option<Cell>) {
        let emphasise = |is_current| if is_current { Role::Key } else { Role::Muted };
        for cell in self.cells.cells() {
            let Some(middle) = self.locate(cell) else { continue };
            if cell.row == self.cells.first.row {
                let text = (cell.column + 1).to_string();
                let place = Rect::new(
                    middle.x - text.len() as u16 / 2,
                    self.origin.y,
                    text.len() as u16,
                    1,
                );
                let role = emphasise(cursor.is_some_and(|cursor| cursor.column == cell.column));
                canvas.write(place, canvas.span(text, role));
            }
            if cell.column == self.cells.first.column {
                let place = Rect::new(self.origin.x, middle.y, LABEL_WIDTH, 1);
                let role = emphasise(cursor.is_some_and(|cursor| cursor.row == cell.row));
                canvas.write(place, canvas.span(cell.row_letter(), role));
            }
        }
    }
}
