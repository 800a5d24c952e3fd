//! The size of cell, and the part of a board, that suit some space.

use battleship_engine::{Area, Cell};
use itertools::Itertools;
use ratatui::layout::Size;

use super::{Grid, Labels, PIXEL_SIZES, Scale};
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, scroll_to};

/// Smaller cells have no room for labels.
const SMALLEST_LABELLED_CELL: u16 = 2;
/// A fleet battle's parts can't be told apart below this.
const SMALLEST_SEA_CELL: u16 = 3;
const SCROLLING_CELL: u16 = 4;
/// On a narrow screen, a sea that scrolls has the smallest cells unless larger ones show this many.
const FEWEST_SCROLLING_CELLS: i32 = 120;
const TALLEST_SYMBOL_CELL: u16 = 7;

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
}

impl Grid {
    /// The largest duel's board that fits in `space`, or else the smallest there is. Its cells are
    /// whole rows high, so that each letter stands beside its row.
    pub fn fit(bounds: Area, space: Size, canvas: &Canvas) -> Self {
        let grids = Scale::list_from(SMALLEST_LABELLED_CELL, canvas)
            .filter(|scale| scale.height().is_multiple_of(2))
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
}
