//! The geometry of a board on the screen.

use battleship_engine::{Area, Cell, Placement};
use battleship_game::wording::naming;
use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::{Shape, centre, scroll_to};
use crate::app::orientation::Orientation;
use crate::app::theme::Role;

const NARROWEST_MARGIN: u16 = 2;
/// The sides of a picture's cells, in pixels. There are sprites for each.
pub const PIXEL_SIZES: [u16; 10] = [16, 12, 10, 8, 6, 5, 4, 3, 2, 1];
/// Smaller cells have no room for labels.
const SMALLEST_LABELLED_CELL: u16 = 2;
/// A fleet battle's parts can't be told apart below this.
const SMALLEST_SEA_CELL: u16 = 3;
const SCROLLING_CELL: u16 = 4;
/// On a narrow screen, a sea that scrolls has the smallest cells unless larger ones show this many.
const FEWEST_SCROLLING_CELLS: i32 = 120;
const TALLEST_SYMBOL_CELL: u16 = 7;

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
    fn list(canvas: &Canvas) -> Vec<Self> {
        match canvas.palette {
            Some(_) => PIXEL_SIZES.map(Self::Pixels).to_vec(),
            None => {
                let compact = (canvas.shape() == Shape::Narrow).then_some(Self::Compact);
                (1..=TALLEST_SYMBOL_CELL).rev().map(Self::Symbols).chain(compact).collect()
            }
        }
    }

    fn list_from(narrowest: u16, canvas: &Canvas) -> impl Iterator<Item = Self> {
        Self::list(canvas).into_iter().filter(move |scale| scale.width() >= narrowest)
    }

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

    /// The largest duel's board that fits in `space`, or else the smallest there is.
    pub fn fit(bounds: Area, space: Size, canvas: &Canvas) -> Self {
        let grids = Scale::list_from(SMALLEST_LABELLED_CELL, canvas)
            .map(|scale| Self::new(bounds, Labels::Duel, scale));
        Self::choose_largest(grids, space)
    }

    /// The largest sea that fits in `space`. One that is too large is cut down to the cells around
    /// `focus`, and gets scroll bars.
    pub fn fit_sea(bounds: Area, focus: Cell, space: Size, canvas: &Canvas) -> Self {
        let build = |scale| Self::new(bounds, Labels::Sea, scale);
        let mut grids = Scale::list_from(SMALLEST_SEA_CELL, canvas).map(build);
        grids.find(|grid| grid.fits(space)).unwrap_or_else(|| {
            let cut = |scale| build(scale).cut(focus, space);
            let usual =
                cut(canvas.palette.map_or(Scale::Symbols(1), |_| Scale::Pixels(SCROLLING_CELL)));
            match (canvas.shape(), canvas.palette) {
                (Shape::Narrow, Some(_)) if usual.count_cells() < FEWEST_SCROLLING_CELLS => {
                    cut(Scale::Pixels(SMALLEST_SEA_CELL))
                }
                _ => usual,
            }
        })
    }

    /// Like [`Grid::fit_sea`], but its cells may be too small for a finger, and it may lack labels.
    pub fn fit_sketch(bounds: Area, focus: Cell, space: Size, canvas: &Canvas) -> Self {
        let build = |labels| {
            let scales = Scale::list_from(SMALLEST_LABELLED_CELL, canvas);
            scales.map(move |scale| Self::new(bounds, labels, scale))
        };
        let mut grids = [Labels::Sea, Labels::None].into_iter().flat_map(build);
        grids
            .find(|grid| grid.fits(space))
            .unwrap_or_else(|| Self::fit_sea(bounds, focus, space, canvas))
    }

    /// With the next larger cells, cut down to those around `focus`.
    pub fn enlarge(self, focus: Cell, space: Size, canvas: &Canvas) -> Self {
        let larger = Scale::list_from(self.scale.width() + 1, canvas).last();
        Self { scale: larger.unwrap_or(self.scale), ..self }.cut(focus, space)
    }

    /// The largest board without labels that fits in `space`, or else the smallest there is.
    pub fn fit_map(bounds: Area, space: Size, canvas: &Canvas) -> Self {
        let scales = Scale::list(canvas).into_iter();
        Self::choose_largest(scales.map(|scale| Self::new(bounds, Labels::None, scale)), space)
    }

    /// On a narrow screen, a board that `space` can't show whole gives way to a map that it can.
    pub fn shrink_to_map(self, bounds: Area, space: Size, canvas: &Canvas) -> Self {
        let map = Self::fit_map(bounds, space, canvas);
        let is_shown = self.is_whole() && self.fits(space);
        if canvas.shape() == Shape::Narrow && !is_shown && map.fits(space) { map } else { self }
    }

    fn choose_largest(grids: impl Iterator<Item = Self>, space: Size) -> Self {
        grids.find_or_last(|grid| grid.fits(space)).expect("there are scales")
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

    /// Draws the labels, with the cursor's row and column picked out, and any scroll bars.
    pub fn draw_edges(self, canvas: &mut Canvas, cursor: Option<Cell>) {
        if self.labels == Labels::None {
            return;
        }
        let cursor = cursor.map(|cursor| self.orientation.show_cell(cursor));
        let emphasise = |is_current| if is_current { Role::Key } else { Role::Muted };
        let widest = self.name_column(self.shown.last).len() as i32;
        let has_gaps = self.labels == Labels::Sea;
        let columns_per_label =
            (widest + i32::from(has_gaps) - 1) / i32::from(self.scale.width()) + 1;
        for place in self.shown.cells() {
            let Some(middle) = self.locate(self.orientation.find_cell(place)) else { continue };
            if place.row == self.shown.first.row && place.column % columns_per_label == 0 {
                let text = self.name_column(place);
                let width = text.len() as u16;
                let room = self.scale.width();
                let left = middle.x - self.scale.indent() + room.saturating_sub(width) / 2;
                let role = emphasise(cursor.is_some_and(|cursor| cursor.column == place.column));
                canvas.write(Rect::new(left, self.origin.y, width, 1), canvas.span(text, role));
            }
            if place.column == self.shown.first.column {
                let role = emphasise(cursor.is_some_and(|cursor| cursor.row == place.row));
                canvas.write(
                    Rect::new(self.origin.x, middle.y, self.margin(), 1),
                    canvas.span(self.name_row(place), role),
                );
            }
        }
        self.draw_scroll_bars(canvas);
    }

    pub fn fits(self, space: Size) -> bool {
        self.size().width <= space.width && self.size().height <= space.height
    }

    fn cut(self, focus: Cell, space: Size) -> Self {
        let focus = self.orientation.show_cell(focus);
        let cut = |focus: i32, count: i32, room: u16| {
            let shown = scroll_to(focus as usize, count as usize, room.into());
            (shown.start as i32, shown.end as i32 - 1)
        };
        let (top, bottom) = cut(
            focus.row,
            self.whole.rows(),
            2 * space.height.saturating_sub(2) / self.scale.height(),
        );
        let (left, right) = cut(
            focus.column,
            self.whole.columns(),
            (space.width - self.margin() - 1) / self.scale.width(),
        );
        Self { shown: Area::new(Cell::new(top, left), Cell::new(bottom, right)), ..self }
    }

    /// Each half of a scroll bar acts as an arrow key. On a narrow screen a finger may land just beyond it.
    fn add_scroll_spots(self, canvas: &mut Canvas) {
        let water = self.water();
        let reach = canvas.shape().pick(1, 2);
        let side = Rect { x: water.right(), width: reach, ..water };
        let bottom = Rect { y: water.bottom(), height: reach, ..water };
        let halves = [Constraint::Fill(1); 2];
        let [up, down] = side.layout(&Layout::vertical(halves));
        let [left, right] = bottom.layout(&Layout::horizontal(halves));
        for (half, command) in [
            (up, Command::Up),
            (down, Command::Down),
            (left, Command::Left),
            (right, Command::Right),
        ] {
            canvas.add_spot(half, Spot::Command(command));
        }
    }

    fn draw_scroll_bars(self, canvas: &mut Canvas) {
        let water = self.water();
        let Area { first, .. } = self.shown;
        let bars = [
            (
                ScrollbarOrientation::VerticalRight,
                ["↑", "│", "↓"],
                Rect { width: water.width + 1, ..water },
                [first.row, self.shown.rows(), self.whole.rows()],
            ),
            (
                ScrollbarOrientation::HorizontalBottom,
                ["←", "─", "→"],
                Rect { height: water.height + 1, ..water },
                [first.column, self.shown.columns(), self.whole.columns()],
            ),
        ];
        for (side, [start, track, end], area, counts) in bars {
            let [hidden_before, shown, whole] = counts.map(|count| count as usize);
            let bar = Scrollbar::new(side)
                .begin_symbol(Some(start))
                .track_symbol(Some(track))
                .end_symbol(Some(end));
            let state = ScrollbarState::new(whole - shown + 1)
                .viewport_content_length(shown)
                .position(hidden_before);
            if shown < whole {
                canvas.render_with(bar.style(canvas.theme.style(Role::Muted)), state, area);
            }
        }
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

    fn name_row(self, place: Cell) -> String {
        let cell = self.orientation.find_cell(place);
        let label = if self.orientation == Orientation::Upright {
            cell.row.to_string()
        } else {
            naming::name_column(cell.column)
        };
        match (self.labels, self.scale) {
            (Labels::Duel, _) => cell.row_letter().to_string(),
            (_, Scale::Symbols(_)) => format!("{label:>0$}", self.margin().into()),
            (_, Scale::Compact | Scale::Pixels(_)) => {
                format!("{label:>0$}", self.count_row_digits().into())
            }
        }
    }

    /// On a sea that is turned, the screen's columns are the sea's rows, in the same order.
    fn name_column(self, place: Cell) -> String {
        match (self.labels, self.orientation) {
            (Labels::Duel, _) => (place.column + 1).to_string(),
            (_, Orientation::Upright) => naming::name_column(place.column),
            (_, Orientation::Turned { .. }) => place.column.to_string(),
        }
    }
}
