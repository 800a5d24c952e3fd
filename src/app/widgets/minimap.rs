//! The whole of a sea that scrolls, a character for each few cells.

use battleship_engine::Cell;
use battleship_game::session::ScenarioView;
use itertools::chain;
use ratatui::layout::{Position, Rect, Size};

use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, split_bottom, split_left};
use crate::app::theme::Role;

const LARGEST_WIDE: Size = Size::new(25, 6);
const LARGEST_NARROW: Size = Size::new(12, 5);

/// Takes its place out of an area, and returns the rest. A sea that is shown whole needs none.
pub fn draw(game: &ScenarioView, grid: Grid, canvas: &mut Canvas, area: Rect) -> Rect {
    let sea = &game.known.sea;
    let whole = grid.orientation.show_area(sea.bounds());
    let largest = canvas.shape().pick(LARGEST_WIDE, LARGEST_NARROW);
    let room = Size::new(
        largest.width.min(area.width - 1),
        largest.height.min(area.height / canvas.shape().pick(2, 1)),
    );
    if grid.is_whole() || room.height < 2 {
        return area;
    }
    let step = (whole.columns() as u16)
        .div_ceil(room.width)
        .max((whole.rows() as u16).div_ceil(2 * room.height));
    let shrink =
        |place: Cell| Position::new(place.column as u16 / step, place.row as u16 / (2 * step));
    let last = shrink(whole.last);
    let [rest, corner] = match canvas.shape() {
        Shape::Wide => split_bottom(area, last.y + 1),
        Shape::Narrow => split_left(area, area.width - last.x - 2, 0),
    };
    let map = Rect::new(corner.x + 1, corner.y, last.x + 1, last.y + 1);
    let [first_shown, last_shown] = [grid.shown.first, grid.shown.last].map(shrink);
    let is_shown = |place: Position| {
        (first_shown.x..=last_shown.x).contains(&place.x)
            && (first_shown.y..=last_shown.y).contains(&place.y)
    };
    let ground = Rect::from((Position::ORIGIN, map.as_size())).positions();
    let ground = ground.map(|place| (place, if is_shown(place) { Role::Water } else { Role::Fog }));
    let marks =
        list_marks(game).map(|(cell, role)| (shrink(grid.orientation.show_cell(cell)), role));
    for (place, role) in chain(ground, marks) {
        canvas.put(
            Position::new(map.x + place.x, map.y + place.y),
            canvas.theme.glyph(role),
            canvas.theme.style(role),
        );
    }
    rest
}

/// A later one covers an earlier one.
fn list_marks(game: &ScenarioView) -> impl Iterator<Item = (Cell, Role)> {
    let sea = &game.known.sea;
    let afloat = sea.ships().into_iter().filter(|ship| !ship.ship.is_sunk());
    let enemies =
        game.logbook.traces().iter().flat_map(|trace| trace.parts.iter().map(|&(cell, _)| cell));
    chain!(
        sea.buoys().iter().map(|buoy| (buoy.cell, Role::Best)),
        afloat.map(|ship| (ship.cannon(), Role::Ship)),
        enemies.map(|cell| (cell, Role::Enemy)),
    )
}
