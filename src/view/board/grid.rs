//! The geometry of a board on the screen.

use battleship_engine::{Area, Cell};
use ratatui::layout::{Position, Rect, Size};

use crate::app::Spot;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::scroll_to;

const TALLEST_CELL: u16 = 7;
const NARROWEST_MARGIN: u16 = 2;

#[derive(Clone, Copy, Debug)]
pub enum Labels {
    /// A duel's: rows from A and columns from 1.
    Letters,
    /// The fleet battle's: both from 0.
    Numbers,
}

/// Some cells of a board, with labels above and to the left.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub cells: Area,
    /// The size of one cell, in characters. It looks about square.
    pub pitch: Size,
    origin: Position,
    labels: Labels,
    /// The width of the row labels.
    margin: u16,
}

impl Grid {
    /// The largest grid that fits in `space`, or else the smallest there is.
    pub fn fit(cells: Area, labels: Labels, space: Size) -> Self {
        let margin = NARROWEST_MARGIN.max(cells.last.row.to_string().len() as u16);
        let build = |height| Self {
            cells,
            pitch: Size::new(2 * height + 1, height),
            origin: Position::ORIGIN,
            labels,
            margin,
        };
        let fits =
            |grid: &Self| grid.size().width <= space.width && grid.size().height <= space.height;
        (2..=TALLEST_CELL).rev().map(build).find(fits).unwrap_or(build(1))
    }

    /// Like [`Grid::fit`], but a board that is too large is cut down to the cells around `focus`.
    pub fn scroll(cells: Area, labels: Labels, focus: Cell, space: Size) -> Self {
        let whole = Self::fit(cells, labels, space);
        let cut = |focus: i32, count: i32, room: u16| {
            let shown = scroll_to(focus as usize, count as usize, room.into());
            (shown.start as i32, shown.end as i32 - 1)
        };
        let (top, bottom) = cut(focus.row, cells.rows(), (space.height - 1) / whole.pitch.height);
        let (left, right) =
            cut(focus.column, cells.columns(), (space.width - whole.margin) / whole.pitch.width);
        Self { cells: Area::new(Cell::new(top, left), Cell::new(bottom, right)), ..whole }
    }

    pub fn move_to(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    pub fn size(self) -> Size {
        let water = self.water();
        Size::new(water.width.saturating_add(self.margin), water.height.saturating_add(1))
    }

    /// Cells of even height start half a row down, so that their glyph has a middle row to sit on.
    pub fn is_shifted(self) -> bool {
        self.pitch.height.is_multiple_of(2)
    }

    /// The characters that the cells take up.
    pub fn water(self) -> Rect {
        Rect::new(
            self.origin.x + self.margin,
            self.origin.y + 1,
            (self.cells.columns() as u16).saturating_mul(self.pitch.width),
            (self.cells.rows() as u16)
                .saturating_mul(self.pitch.height)
                .saturating_add(self.is_shifted().into()),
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
        let columns_per_label =
            self.name_column(self.cells.last).len() as i32 / i32::from(self.pitch.width) + 1;
        for cell in self.cells.cells() {
            let Some(middle) = self.locate(cell) else { continue };
            if cell.row == self.cells.first.row && cell.column % columns_per_label == 0 {
                let text = self.name_column(cell);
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
                let role = emphasise(cursor.is_some_and(|cursor| cursor.row == cell.row));
                canvas.write(
                    Rect::new(self.origin.x, middle.y, self.margin, 1),
                    canvas.span(self.name_row(cell), role),
                );
            }
        }
    }

    fn name_row(self, cell: Cell) -> String {
        match self.labels {
            Labels::Letters => cell.row_letter().to_string(),
            Labels::Numbers => format!("{:1$}", cell.row, self.margin.into()),
        }
    }

    fn name_column(self, cell: Cell) -> String {
        match self.labels {
            Labels::Letters => (cell.column + 1).to_string(),
            Labels::Numbers => cell.column.to_string(),
        }
    }
}
