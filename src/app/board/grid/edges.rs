//! The labels and scroll bars around a board.

use battleship_engine::{Area, Cell};
use battleship_game::wording::naming;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::{Grid, Labels, Scale};
use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::orientation::Orientation;
use crate::app::theme::Role;

impl Grid {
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

    /// Each half of a scroll bar acts as an arrow key. On a narrow screen a finger may land just beyond it.
    pub(super) fn add_scroll_spots(self, canvas: &mut Canvas) {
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
