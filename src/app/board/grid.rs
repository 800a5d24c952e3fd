//! The geometry of a board on the screen.

mod edges;
mod fitting;

use battleship_engine::{Area, Cell, Placement};
use battleship_game::wording::naming;
use ratatui::layout::{Position, Rect, Size};

use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::layout::centre;
use crate::app::orientation::Orientation;

const NARROWEST_MARGIN: u16 = 2;
/// The sides of a picture's cells, in pixels. There are sprites for each.
pub const PIXEL_SIZES: [u16; 10] = [16, 12, 10, 8, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// A duel's: rows from A and columns from 1.
    Duel,
    /// The fleet battle's: rows from 0, and columns from A.
    Sea,
    None,
}

/// The size of a cell, which looks about square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// A symbol and a space, for narrow screens.
    Compact,
    /// So many rows high.
    Symbols(u16),
    /// So many pixels a side. A character is one pixel wide and two high.
    Pixels(u16),
}

/// Some cells of a board, with labels above and to the left.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub scale: Scale,
    pub orientation: Orientation,
    /// The whole board, and the part that is shown, as they lie on the screen.
    whole: Area,
    pub shown: Area,
    origin: Position,
    labels: Labels,
}

impl Scale {
    /// In characters.
    pub fn width(self) -> u16 {
        match self {
            Self::Compact => 2,
            Self::Symbols(rows) => 2 * rows + 1,
            Self::Pixels(side) => side,
        }
    }

    /// In halves of a row.
    pub fn height(self) -> u16 {
        match self {
            Self::Compact => 2,
            Self::Symbols(rows) => 2 * rows,
            Self::Pixels(side) => side,
        }
    }

    /// The columns to the left of a cell's middle.
    fn indent(self) -> u16 {
        if self == Self::Compact { 0 } else { self.width() / 2 }
    }

    /// Symbols in cells of even height start half a row down, so that they have a middle row.
    pub fn shift(self) -> u16 {
        matches!(self, Self::Symbols(rows) if rows.is_multiple_of(2)).into()
    }
}

impl Grid {
    pub fn new(bounds: Area, labels: Labels, scale: Scale) -> Self {
        let orientation = Orientation::choose(bounds, matches!(scale, Scale::Pixels(_)));
        let whole = orientation.show_area(bounds);
        Self { scale, orientation, whole, shown: whole, origin: Position::ORIGIN, labels }
    }

    /// Cells without labels, whose water starts at `corner`.
    pub fn bare(cells: Area, scale: Scale, corner: Position) -> Self {
        Self {
            scale,
            orientation: Orientation::Upright,
            whole: cells,
            shown: cells,
            origin: corner,
            labels: Labels::None,
        }
    }

    pub fn move_to(self, origin: Position) -> Self {
        Self { origin, ..self }
    }

    pub fn centre_in(self, area: Rect) -> Self {
        self.move_to(centre(area, self.size().width, self.size().height).as_position())
    }

    pub fn is_whole(self) -> bool {
        self.shown == self.whole
    }

    /// With the labels and any scroll bars.
    pub fn size(self) -> Size {
        let water = self.water();
        let bars = u16::from(!self.is_whole());
        let labels = self.measure_labels();
        Size::new(
            water.width.saturating_add(labels.width + bars),
            water.height.saturating_add(labels.height + bars),
        )
    }

    /// The characters that the cells take up.
    pub fn water(self) -> Rect {
        let height = (self.shown.rows() as u16).saturating_mul(self.scale.height());
        let labels = self.measure_labels();
        Rect::new(
            self.origin.x + labels.width,
            self.origin.y + labels.height,
            (self.shown.columns() as u16).saturating_mul(self.scale.width()),
            height.saturating_add(self.scale.shift()).div_ceil(2),
        )
    }

    pub fn count_cells(self) -> i32 {
        self.shown.rows() * self.shown.columns()
    }

    pub fn list_cells(self) -> impl Iterator<Item = Cell> {
        self.shown.cells().map(move |place| self.orientation.find_cell(place))
    }

    /// A cell's row and column on the screen, counted from the first that is shown.
    pub fn place(self, cell: Cell) -> Cell {
        let place = self.orientation.show_cell(cell);
        Cell::new(place.row - self.shown.first.row, place.column - self.shown.first.column)
    }

    pub fn place_ship(self, ship: Placement) -> Placement {
        Placement::new(
            self.place(ship.head),
            self.orientation.show_heading(ship.heading),
            ship.length,
        )
    }

    /// The character in the middle of a cell, if the cell is shown.
    pub fn locate(self, cell: Cell) -> Option<Position> {
        self.shown.contains(self.orientation.show_cell(cell)).then(|| {
            let corner = self.water();
            let place = self.place(cell);
            let width = self.scale.width();
            let height = self.scale.height();
            let middle = place.row as u16 * height + self.scale.shift() + (height - 1) / 2;
            Position::new(
                corner.x + place.column as u16 * width + self.scale.indent(),
                corner.y + middle / 2,
            )
        })
    }

    pub fn add_spots(self, canvas: &mut Canvas) {
        let water = self.water();
        let width = self.scale.width();
        let height = self.scale.height();
        for cell in self.list_cells() {
            let place = self.place(cell);
            let [top, bottom] =
                [0, 1].map(|below| ((place.row as u16 + below) * height).div_ceil(2));
            let area = Rect::new(
                water.x + place.column as u16 * width,
                water.y + top,
                width,
                bottom - top,
            );
            canvas.add_spot(area, Spot::Cell(cell));
        }
        if !self.is_whole() {
            self.add_scroll_spots(canvas);
        }
    }

    pub fn fits(self, space: Size) -> bool {
        self.size().width <= space.width && self.size().height <= space.height
    }

    fn measure_labels(self) -> Size {
        if self.labels == Labels::None { Size::ZERO } else { Size::new(self.margin(), 1) }
    }

    /// The width of the row labels.
    fn margin(self) -> u16 {
        let gap = u16::from(matches!(
            (self.labels, self.scale),
            (Labels::Sea, Scale::Compact | Scale::Pixels(_))
        ));
        NARROWEST_MARGIN.max(self.count_row_digits() + gap)
    }

    fn count_row_digits(self) -> u16 {
        match self.orientation {
            Orientation::Upright => self.whole.last.row.max(1).ilog10() as u16 + 1,
            Orientation::Turned { last_column } => naming::name_column(last_column).len() as u16,
        }
    }
}
