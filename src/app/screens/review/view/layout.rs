//! Where the board of a review goes, with its notes and its chart.

use battleship_engine::Area;
use ratatui::layout::{Rect, Size};

use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, centre, split_left, split_top};

const NOTES_WIDTH: u16 = 34;
const WIDEST_NOTES: u16 = 80;
const GAP: u16 = 2;
const SHOT_ROWS: u16 = 5;
const SUMMARY_ROWS: u16 = 4;
const WORST_ROWS: u16 = 4;
const CHART_ROWS: u16 = 7;
const NOTE_ROWS: u16 = SHOT_ROWS + SUMMARY_ROWS + WORST_ROWS + CHART_ROWS;
/// For a summary beside the board.
const SUMMARY: Size = Size::new(18, 9);
const TALLEST_STACKED_CHART: u16 = 12;

pub struct ReviewLayout {
    pub title: Rect,
    pub grid: Grid,
    pub shot: Rect,
    pub summary: Rect,
    pub worst: Rect,
    pub chart: Rect,
}

impl ReviewLayout {
    pub fn arrange(cells: Area, canvas: &Canvas, area: Rect) -> Self {
        let fit = |width, height| Grid::fit(cells, Size::new(width, height - 1), canvas);
        if canvas.shape() == Shape::Wide {
            return Self::put_notes_beside(fit(area.width - NOTES_WIDTH - GAP, area.height), area);
        }
        let above = fit(area.width, area.height - NOTE_ROWS);
        let beside = fit(area.width - SUMMARY.width - GAP, area.height - NOTE_ROWS + SUMMARY_ROWS);
        if above.scale > beside.scale {
            let [board, notes] = split_top(area, 1 + above.size().height);
            Self::place(above, board, notes)
        } else {
            Self::put_summary_beside(beside, area)
        }
    }

    fn put_notes_beside(grid: Grid, area: Rect) -> Self {
        let size = grid.size();
        let area =
            centre(area, size.width + GAP + WIDEST_NOTES, (size.height + 1).max(NOTE_ROWS + 1));
        let [board, notes] = split_left(area, size.width, GAP);
        Self::place(grid, board, notes)
    }

    fn place(grid: Grid, board: Rect, notes: Rect) -> Self {
        let [title, water] = split_top(board, 1);
        let [shot, rest] = split_top(notes, SHOT_ROWS);
        let [summary, rest] = split_top(rest, SUMMARY_ROWS);
        let [worst, chart] = split_top(rest, WORST_ROWS);
        Self { title, grid: grid.move_to(water.as_position()), shot, summary, worst, chart }
    }

    fn put_summary_beside(grid: Grid, area: Rect) -> Self {
        let [title, rest] = split_top(area, 1);
        let [top, rest] = split_top(rest, grid.size().height.max(SUMMARY.height));
        let [water, summary] = split_left(top, grid.size().width, GAP);
        let [_, summary] = split_top(summary, 1);
        let [shot, rest] = split_top(rest, SHOT_ROWS);
        let [worst, rest] = split_top(rest, WORST_ROWS);
        let [chart, _] = split_top(rest, TALLEST_STACKED_CHART);
        Self { title, grid: grid.move_to(water.as_position()), shot, summary, worst, chart }
    }
}
