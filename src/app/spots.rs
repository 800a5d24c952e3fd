//! What lies where in a frame: things to point at, the news, and the line being typed.

use battleship_engine::Cell;
use ratatui::layout::{Position, Rect};

use super::input::Spot;

#[derive(Debug, Default)]
pub struct Spots {
    /// A later one covers an earlier one.
    pub(super) targets: Vec<(Rect, Spot)>,
    /// What the frame tells of that has just happened.
    pub news: Vec<String>,
    pub typed_line: Option<Rect>,
}

impl Spots {
    pub fn find(&self, position: Position) -> Option<Spot> {
        self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, spot)| spot)
    }

    /// Of the part of a board that is shown.
    pub(super) fn find_middle_cell(&self) -> Option<Cell> {
        let cells = self.targets.iter().filter(|(_, spot)| matches!(spot, Spot::Cell(_)));
        let board = cells.map(|&(area, _)| area).reduce(Rect::union)?;
        match self.find(Position::new(board.x + board.width / 2, board.y + board.height / 2))? {
            Spot::Cell(cell) => Some(cell),
            _ => None,
        }
    }

    /// Forgets whatever reaches into an area.
    pub(super) fn cover(&mut self, area: Rect) {
        self.targets.retain(|(place, _)| !place.intersects(area));
    }
}
