//! Follows one finger from landing to lifting, and tells a tap from a drag or a swipe.

use std::time::Duration;

use battleship_engine::{Cell, Heading};
use ratatui::layout::Position;

use super::clicks::Clicks;
use super::input::{Spot, Touch};
use super::model::Model;
use super::spots::Spots;

/// In columns, which are half as wide as a row is high.
const SWIPE_LENGTH: u16 = 4;

pub struct Finger {
    /// Where it landed, or ended its last swipe.
    anchor: Position,
    movement: Movement,
}

#[derive(Clone, Copy)]
enum Movement {
    Resting(Option<Spot>),
    /// With the cell that it was last over.
    Dragging(Cell),
    /// With the cell that is to stay beneath it.
    Panning(Cell),
    Swiping,
}

impl Finger {
    pub fn land(position: Position, spots: &Spots) -> Self {
        Self { anchor: position, movement: Movement::Resting(spots.find(position)) }
    }

    /// For a finger that has moved further than one that taps would.
    pub fn slide(&mut self, position: Position, spots: &Spots, model: &Model) -> Vec<Touch> {
        let grab = self.start_sliding(model);
        let touch = match (self.movement, spots.find(position)) {
            (Movement::Dragging(last), Some(Spot::Cell(cell))) if cell != last => {
                self.movement = Movement::Dragging(cell);
                Some(Touch::Drag(cell))
            }
            (Movement::Panning(held), Some(Spot::Cell(cell))) if cell != held => {
                spots.find_middle_cell().map(|middle| {
                    Touch::Pan(Cell::new(
                        middle.row + held.row - cell.row,
                        middle.column + held.column - cell.column,
                    ))
                })
            }
            (Movement::Swiping, _) => return self.list_swipes(position),
            _ => None,
        };
        grab.into_iter().chain(touch).collect()
    }

    pub fn lift(self, clicks: &mut Clicks, now: Duration) -> Option<Touch> {
        match self.movement {
            Movement::Resting(spot) => Some(clicks.classify_tap(spot, self.anchor, now)),
            Movement::Dragging(cell) => Some(Touch::Drop(cell)),
            Movement::Panning(_) | Movement::Swiping => None,
        }
    }

    fn start_sliding(&mut self, model: &Model) -> Option<Touch> {
        let Movement::Resting(spot) = self.movement else { return None };
        self.movement = match spot {
            Some(Spot::Cell(cell)) if model.screen().is_draggable(cell) => Movement::Dragging(cell),
            Some(Spot::Cell(cell)) => Movement::Panning(cell),
            _ => Movement::Swiping,
        };
        if let Movement::Dragging(cell) = self.movement { Some(Touch::Grab(cell)) } else { None }
    }

    fn list_swipes(&mut self, position: Position) -> Vec<Touch> {
        let across = position.x.abs_diff(self.anchor.x);
        let along = 2 * position.y.abs_diff(self.anchor.y);
        let direction =
            match (across > along, position.x > self.anchor.x, position.y > self.anchor.y) {
                (true, true, _) => Heading::East,
                (true, false, _) => Heading::West,
                (false, _, true) => Heading::South,
                (false, _, false) => Heading::North,
            };
        let steps = across.max(along) / SWIPE_LENGTH;
        if steps > 0 {
            self.anchor = position;
        }
        vec![Touch::Swipe(direction); steps.into()]
    }
}
