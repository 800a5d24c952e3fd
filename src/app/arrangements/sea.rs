//! Where a fleet battle's sea goes, with a list beside it and words beside or below.

use battleship_engine::{Area, Cell};
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, centre, split_bottom, split_top};

const PANEL: Size = Size::new(45, 22);
const NARROWEST_PANEL: u16 = 38;
/// The rows of the panel that are not its list.
const PANEL_TEXT_ROWS: u16 = 11;
/// Beside a sea that has the words below it.
const NARROWEST_LIST: u16 = 13;
const WIDEST_LIST: u16 = 36;
const STATUS_WIDTH: u16 = 30;
const FEWEST_ROWS_BELOW: u16 = 5;
/// On a narrow screen the list and the words share the rows beneath the sea.
const FEWEST_SHARED_ROWS: u16 = 10;
const SHORT_LIST_ROWS: u16 = 4;
const USUAL_WORD_ROWS: u16 = 9;
const WIDEST_STACK: u16 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Cells that are easy to read, even if the sea has to scroll.
    Usual,
    Whole,
    /// The whole of a sea that usually scrolls, and larger cells for any other.
    Other,
}

pub struct SeaLayout {
    pub grid: Grid,
    pub header: Rect,
    /// For the score and the turns left, at its right end.
    pub figures: Rect,
    pub list: Rect,
    /// For what a narrow list leaves out.
    pub detail: Rect,
    pub status: Rect,
    pub hint: Rect,
    pub report: Rect,
    shape: Shape,
}

impl SeaLayout {
    pub fn arrange(bounds: Area, focus: Cell, zoom: Zoom, canvas: &Canvas, area: Rect) -> Self {
        let choose = |fit: &dyn Fn(Size) -> Grid| Self::choose(fit, canvas, area);
        let usual = || choose(&|space| Grid::fit_sea(bounds, focus, space, canvas));
        let whole = || choose(&|space| Grid::fit_sketch(bounds, focus, space, canvas));
        match zoom {
            Zoom::Usual => usual(),
            Zoom::Whole => whole(),
            Zoom::Other => match usual().grid {
                grid if grid.is_whole() => choose(&|space| grid.enlarge(focus, space, canvas)),
                _ => whole(),
            },
        }
    }

    /// The arrangement that shows the most of the sea, and then the largest.
    fn choose(fit: &dyn Fn(Size) -> Grid, canvas: &Canvas, area: Rect) -> Self {
        let fit = |width, height| fit(Size::new(width, height));
        if canvas.shape() == Shape::Narrow {
            return Self::stack(fit(area.width, area.height - 3 - FEWEST_SHARED_ROWS), area);
        }
        let gap = if area.width > 100 { 4 } else { 1 };
        let beside = fit(area.width - NARROWEST_PANEL - gap, area.height);
        let above = fit(area.width - NARROWEST_LIST, area.height - 1 - FEWEST_ROWS_BELOW);
        let rank = |grid: Grid| (grid.count_cells(), grid.scale);
        if rank(above) > rank(beside) {
            Self::put_words_below(above, area)
        } else {
            Self::put_words_beside(beside, gap, area)
        }
    }

    /// On a narrow screen the report follows the hint, and long ones take rows from the list.
    pub fn make_room(self, hint_rows: usize, report_rows: usize) -> Self {
        if self.shape == Shape::Wide {
            return self;
        }
        let needed_rows = (hint_rows + report_rows) as u16;
        let rows = self.hint.height.max(needed_rows);
        let shared = self.list.union(self.hint);
        let [list, words] = split_bottom(shared, rows.min(shared.height - 1));
        let [_, words] = split_top(words, u16::from(rows > needed_rows));
        let [hint, report] = split_top(words, hint_rows as u16);
        Self { list, hint, report, ..self }
    }

    /// Until [`SeaLayout::make_room`] divides them, the hint and the report have one place.
    fn stack(grid: Grid, area: Rect) -> Self {
        let [header, body] = split_top(area, 1);
        let body = centre(body, grid.size().width.max(WIDEST_STACK), body.height);
        let [status, body] = split_top(body, 1);
        let [sea, body] = split_top(body, grid.size().height);
        let [detail, shared] = split_top(body, 1);
        let [list, words] =
            split_bottom(shared, (shared.height - SHORT_LIST_ROWS).min(USUAL_WORD_ROWS));
        Self {
            grid: grid.centre_in(sea),
            header,
            figures: header,
            list,
            detail,
            status,
            hint: words,
            report: words,
            shape: Shape::Narrow,
        }
    }

    fn put_words_beside(grid: Grid, gap: u16, area: Rect) -> Self {
        let columns = Layout::horizontal([
            grid.size().width,
            PANEL.width.min(area.width - grid.size().width - gap),
        ])
        .flex(Flex::Center)
        .spacing(gap);
        let height = grid.size().height.max(PANEL.height);
        let [sea, panel] = centre(area, area.width, height).layout(&columns);
        let list_rows =
            panel.height - PANEL_TEXT_ROWS - (panel.height.saturating_sub(PANEL.height) / 2);
        let rows = [1, 1, 1, list_rows, 1, 3]
            .map(Constraint::Length)
            .into_iter()
            .chain([Constraint::Fill(1)]);
        let [header, status, figures, list, detail, hint, report] =
            panel.layout(&Layout::vertical(rows));
        Self {
            grid: grid.move_to(sea.as_position()),
            header,
            figures,
            list,
            detail,
            status,
            hint,
            report,
            shape: Shape::Wide,
        }
    }

    fn put_words_below(grid: Grid, area: Rect) -> Self {
        let size = grid.size();
        let [header, body] =
            area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let gap = u16::from(body.height > size.height + FEWEST_ROWS_BELOW + 1);
        let body = centre(body, (size.width + WIDEST_LIST).max(78), body.height);
        let [top, _, status, words] = body.layout(
            &Layout::vertical([size.height, gap, 1, FEWEST_ROWS_BELOW - 1 + gap])
                .flex(Flex::Center),
        );
        let indent = 2 * u16::from(top.width >= size.width + WIDEST_LIST - 2);
        let [sea, _, list] = top.layout(&Layout::horizontal([
            Constraint::Length(size.width),
            Constraint::Length(indent),
            Constraint::Fill(1),
        ]));
        let detail =
            Rect { x: status.x + STATUS_WIDTH, width: status.width - STATUS_WIDTH, ..status };
        let [hint, report] = words.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2));
        Self {
            grid: grid.move_to(sea.as_position()),
            header,
            figures: header,
            list,
            detail,
            status,
            hint,
            report,
            shape: Shape::Wide,
        }
    }
}
