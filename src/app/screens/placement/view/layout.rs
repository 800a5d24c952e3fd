//! Where a duel's board goes while its fleet is placed, with the list of ships and the words.

use battleship_engine::Area;
use ratatui::layout::{Flex, Layout, Rect, Size};

use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::layout::{centre, stack};

const PANEL: Size = Size::new(32, 21);
const GAP: u16 = 3;
pub const WIDEST_STACK: u16 = 56;
/// The title, two of the status, and five for the list and the notes.
const ROWS_AROUND_STACKED_BOARD: u16 = 8;

pub struct DuelPlaces {
    pub grid: Grid,
    pub title: Rect,
    pub list: Rect,
    pub rule: Rect,
    pub message: Rect,
    pub status: Rect,
}

impl DuelPlaces {
    pub fn put_panel_beside(cells: Area, ships: u16, canvas: &Canvas, area: Rect) -> Self {
        let space = Size::new(area.width - PANEL.width - GAP, area.height - 1);
        let grid = Grid::fit(cells, space, canvas);
        let [top, status] = stack(area, [grid.size().height.max(PANEL.height), 1]);
        let [water, panel] = top.layout(
            &Layout::horizontal([grid.size().width, PANEL.width]).flex(Flex::Center).spacing(GAP),
        );
        let [title, list, rule, message] = stack(panel, [2, ships + 1, 3, 5]);
        let status = Rect { x: water.x, ..status }.intersection(area);
        Self { grid: grid.centre_in(water), title, list, rule, message, status }
    }

    pub fn stack(
        cells: Area,
        ships: u16,
        [rule_rows, message_rows]: [u16; 2],
        canvas: &Canvas,
        area: Rect,
    ) -> Self {
        let space = Size::new(area.width, area.height - ROWS_AROUND_STACKED_BOARD);
        let grid = Grid::fit(cells, space, canvas);
        let area = centre(area, grid.size().width.max(WIDEST_STACK), area.height);
        let taken_rows = 1 + grid.size().height + 2 + rule_rows + message_rows;
        let spare_rows = area.height.saturating_sub(taken_rows);
        let list_rows = spare_rows.min(ships);
        let gap = u16::from(spare_rows >= list_rows + 2);
        let heights = [1, grid.size().height, 2, gap, list_rows, gap, rule_rows, message_rows];
        let [title, water, status, _, list, _, rule, message] = stack(area, heights);
        Self { grid: grid.centre_in(water), title, list, rule, message, status }
    }
}
