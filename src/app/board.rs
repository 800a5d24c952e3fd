//! Boards and seas, for every screen that shows one. A screen says what lies where in a [`Board`],
//! which is then drawn as a picture or in symbols.

pub mod duel;
pub mod grid;
pub mod model;
pub mod pictures;
pub mod sea;
pub mod symbols;

pub use model::{Board, EnemyPart, Piece, ShipStyle, Terrain, Wash};

use super::canvas::Canvas;

impl Board {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.grid.draw_edges(canvas, self.cursor);
        if self.cursor.is_some() {
            self.grid.add_spots(canvas);
        }
        self.draw_water(canvas);
    }

    /// Without labels, and not to be pointed at.
    pub fn draw_water(&self, canvas: &mut Canvas) {
        match canvas.palette {
            Some(palette) => pictures::draw(self, palette, canvas),
            None => symbols::draw(self, canvas),
        }
    }
}
