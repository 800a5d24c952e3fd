//! A game as it could start.

use battleship_game::session::{GameView, SessionView};
use battleship_game::wording::Refusal;
use ratatui::layout::Rect;

use super::waters::PlayerBoard;
use crate::app::board::grid::Grid;
use crate::app::board::sea;
use crate::app::canvas::Canvas;
use crate::app::theme::Role;

pub fn draw(preview: &Result<SessionView, Refusal>, canvas: &mut Canvas, area: Rect) {
    let view = match preview {
        Ok(view) => view,
        Err(error) => {
            return canvas
                .write_centred(area, canvas.wrap(&error.to_string(), Role::Warning, area.width));
        }
    };
    match &view.game {
        GameView::Duel(duel) => {
            let grid = Grid::fit(view.bounds(), area.as_size(), canvas).centre_in(area);
            PlayerBoard::in_replay(duel, &view.seats, view.viewer)
                .build_board(grid, None, None, canvas)
                .draw(canvas);
        }
        GameView::Battle(battle) => {
            let grid = Grid::fit_sketch(view.bounds(), view.home_cell(), area.as_size(), canvas)
                .centre_in(area);
            let mut board = match view.placing {
                Some(_) => sea::build_zone(grid, &battle.known.sea),
                None => sea::build_known(grid, &battle.known),
            };
            sea::add_forces(&mut board, &battle.known.sea, &battle.logbook, None, None);
            board.draw(canvas);
        }
    }
}
