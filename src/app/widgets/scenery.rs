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
const MOST_ROWS: u16 = 18;

/// The rows to give it above so many of text.
pub fn measure(area: Rect, text_rows: u16, canvas: &Canvas) -> u16 {
    canvas.palette.map_or(0, |_| area.height.saturating_sub(text_rows).min(MOST_ROWS))
}

/// Nothing without pictures, or without room for the smallest.
pub fn draw(words: &str, canvas: &mut Canvas, area: Rect) {
    const STRIP: Area = Area::new(Cell::new(0, 0), Cell::new(1, 12));
    let Some(palette) = canvas.palette.filter(|_| area.height >= FEWEST_ROWS) else { return };
    let side = [8, 6]
        .into_iter()
        .find(|side| side * 13 <= area.width && 2 * side <= area.height)
        .unwrap_or(4);
    let [title, water] = stack(area, [(area.height - side).min(side + 1), side]);
    let water = centre(water, side * 13, side);
    if let Some(headline) = Headline::new(words) {
        headline.draw(
            Role::Title,
            1.0,
            palette,
            canvas,
            centre(title, water.width + side, title.height),
        );
    }
    let ship = |row, column, heading, kind: ShipKind| {
        (Placement::new(Cell::new(row, column), heading, kind.length()), kind)
    };
    let ships = [
        ship(0, 4, Heading::East, ShipKind::Carrier),
        ship(1, 6, Heading::East, ShipKind::Battleship),
        ship(0, 9, Heading::West, ShipKind::Cruiser),
    ];
    let mut board =
        Board::new(Grid::bare(STRIP, Scale::Pixels(side), water.as_position()), |_| Terrain::Water);
    board.pieces.extend(ships.map(|(ship, kind)| Piece::Ship(ship, kind, ShipStyle::Own)));
    board.pieces.extend([
        Piece::Hit(Cell::new(0, 10)),
        Piece::Miss(Cell::new(1, 8)),
        Piece::Miss(Cell::new(1, 12)),
        Piece::Grip(Cell::new(0, 11)),
    ]);
    board.draw_water(canvas);
}
