//! A game as it could start.

use battleship_game::session::{GameView, SessionView};
use battleship_game::wording::Refusal;
use ratatui::layout::Rect;

use super::waters::PlayerBoard;
use crate::app::board::grid::Grid;
use crate::app::board::sea;
use crate::app::canvas::Canvas;
use crate::app::theme::Role;

const FEWEST_ROWS: u16 = 4;

pub fn draw(preview: &Result<SessionView, Refusal>, canvas: &mut Canvas, area: Rect) {
    let view = match preview {
        Ok(view) => view,
        Err(error) => {
            return canvas.announce_centred(
                area,
                canvas.wrap(&error.to_string(), Role::Warning, area.width),
            );
        }
    };
    let Some(grid) = fit_grid(view, area, canvas) else { return };
    match &view.game {
        GameView::Duel(duel) => {
            PlayerBoard::in_replay(duel, &view.seats, view.viewer)
                .build_board(grid, None, None, canvas)
                .draw(canvas);
        }
        GameView::Battle(battle) => {
            let mut board = match view.placing {
                Some(_) => sea::build_zone(grid, &battle.known.sea),
                None => sea::build_known(grid, &battle.known),
            };
            sea::add_forces(&mut board, &battle.known.sea, &battle.logbook, None, None);
            board.draw(canvas);
        }
    }
}

fn fit_grid(view: &SessionView, area: Rect, canvas: &Canvas) -> Option<Grid> {
    let space = Some(area.as_size()).filter(|space| space.height >= FEWEST_ROWS)?;
    let grid = match view.game {
        GameView::Duel(_) => Grid::fit(view.bounds(), space, canvas),
        GameView::Battle(_) => Grid::fit_sketch(view.bounds(), view.home_cell(), space, canvas),
    };
    let grid = grid.shrink_to_map(view.bounds(), space, canvas);
    grid.fits(space).then(|| grid.centre_in(area))
}
