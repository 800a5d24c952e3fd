//! What a finger's taps, drags and swipes mean.

use battleship_engine::Cell;

use super::Model;
use crate::app::input::{Gesture, Input, Pointer, ScreenInput, Spot, Touch};
use crate::app::listing::interpret_list_swipe;
use crate::app::overlay::Overlay;
use crate::app::screen::Screen;

#[derive(Default)]
pub struct TouchState {
    pub pointer: Pointer,
    /// The cell that the last input has aimed at, so that a tap there fires.
    aimed: Option<Cell>,
    button_page: usize,
}

impl Model {
    pub fn pointer(&self) -> Pointer {
        self.input.touch.pointer
    }

    pub(in crate::app) fn button_page(&self) -> usize {
        self.input.touch.button_page
    }

    /// Any input but a tap on `more` brings the first buttons back, and any but a finger's ends its aim.
    pub(super) fn follow_touch(&mut self, input: &Input) {
        let state = &mut self.input.touch;
        match input {
            Input::Touch(
                Touch::Tap(Some(Spot::MoreButtons)) | Touch::SecondTap(Some(Spot::MoreButtons)),
            )
            | Input::Mouse(Gesture::Click | Gesture::SecondClick, Some(Spot::MoreButtons)) => {
                state.button_page += 1
            }
            Input::Mouse(Gesture::Hover | Gesture::Release, _) => {}
            Input::Touch(_) => {
                state.pointer = Pointer::Finger;
                state.button_page = 0;
            }
            _ => *state = TouchState { pointer: state.pointer, ..TouchState::default() },
        }
    }

    pub(super) fn interpret_touch(&mut self, touch: Touch) -> Option<ScreenInput> {
        let aimed = self.input.touch.aimed.take();
        let is_placing = matches!(self.screen(), Screen::Placement(_));
        Some(match (touch, &self.overlay) {
            (Touch::Swipe(direction), Some(Overlay::Log { .. })) => {
                ScreenInput::Command(interpret_list_swipe(direction)?)
            }
            (Touch::Swipe(direction), None) => {
                ScreenInput::Command(self.screen().interpret_swipe(direction)?)
            }
            (Touch::Pan(_), None) => ScreenInput::Touch(touch),
            (
                Touch::Tap(Some(Spot::Cell(_))) | Touch::Grab(_) | Touch::Drag(_) | Touch::Drop(_),
                None,
            ) if is_placing => ScreenInput::Touch(touch),
            (Touch::Tap(Some(Spot::Cell(cell))), None)
                if aimed != Some(cell) && self.screen().is_decisive(cell) =>
            {
                self.aim_at(cell)
            }
            (Touch::Grab(cell) | Touch::Drag(cell) | Touch::Drop(cell), None) => self.aim_at(cell),
            (Touch::Tap(spot), _) => self.interpret_tap(spot),
            _ => return None,
        })
    }

    fn aim_at(&mut self, cell: Cell) -> ScreenInput {
        self.input.touch.aimed = Some(cell);
        ScreenInput::Hover(Spot::Cell(cell))
    }

    /// A tap that has only planned something counts as the aim for the next.
    fn interpret_tap(&mut self, spot: Option<Spot>) -> ScreenInput {
        if let Some(Spot::Cell(cell)) = spot {
            self.input.touch.aimed = Some(cell)
                .filter(|&cell| self.overlay.is_none() && !self.screen().is_decisive(cell));
        }
        self.interpret_mouse(Gesture::Click, spot)
    }
}
