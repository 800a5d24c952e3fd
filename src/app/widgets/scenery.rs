//! A few large words above a strip of sea.

use battleship_engine::{Area, Cell, Heading, Placement};
use battleship_game::wording::ShipKind;
use ratatui::layout::Rect;

use crate::app::board::grid::{Grid, Scale};
use crate::app::board::pictures::Headline;
use crate::app::board::{Board, Piece, ShipStyle, Terrain};
use crate::app::canvas::Canvas;
use crate::app::layout::{centre, stack};
use crate::app::theme::Role;

const FEWEST_ROWS: u16 = 7;
const STRIP_CELLS: u16 = 13;

/// The rows to give it above so many of text.
pub fn measure(area: Rect, text_rows: u16, canvas: &Canvas) -> u16 {
    let most_rows = canvas.shape().pick(18, 11);
    canvas.palette.map_or(0, |_| area.height.saturating_sub(text_rows).min(most_rows))
}

/// Nothing without pictures, or without room for the smallest. Words that are too wide give way to the first.
pub fn draw(words: &str, canvas: &mut Canvas, area: Rect) {
    let Some(palette) = canvas.palette.filter(|_| area.height >= FEWEST_ROWS) else { return };
    let side = [8, 6]
        .into_iter()
        .find(|side| side * STRIP_CELLS <= area.width && 2 * side <= area.height)
        .unwrap_or(4);
    let [title, water] = stack(area, [(area.height - side).min(side + 1), side]);
    let cells = STRIP_CELLS.min(area.width / side);
    let water = centre(water, side * cells, side);
    let title = centre(title, water.width + side, title.height);
    let mut headlines = [words].into_iter().chain(words.split(' ')).filter_map(Headline::new);
    if let Some(headline) = headlines.find(|headline| headline.width() <= title.width) {
        headline.draw(Role::Title, 1.0, palette, canvas, title);
    }
    build_strip(cells.into(), side, water).draw_water(canvas);
}

/// A shorter one has less open water behind the first ship.
fn build_strip(cells: i32, side: u16, water: Rect) -> Board {
    let last = cells - 1;
    let strip = Area::new(Cell::default(), Cell::new(1, last));
    let ship = |row, column, heading, kind: ShipKind| {
        (Placement::new(Cell::new(row, column), heading, kind.length()), kind)
    };
    let ships = [
        ship(0, 4, Heading::East, ShipKind::Carrier),
        ship(1, last - 6, Heading::East, ShipKind::Battleship),
        ship(0, last - 3, Heading::West, ShipKind::Cruiser),
    ];
    let mut board =
        Board::new(Grid::bare(strip, Scale::Pixels(side), water.as_position()), |_| Terrain::Water);
    board.pieces.extend(ships.map(|(ship, kind)| Piece::Ship(ship, kind, ShipStyle::Own)));
    board.pieces.extend([
        Piece::Hit(Cell::new(0, last - 2)),
        Piece::Miss(Cell::new(1, last - 4)),
        Piece::Miss(Cell::new(1, last)),
        Piece::Grip(Cell::new(0, last - 1)),
    ]);
    board
}
