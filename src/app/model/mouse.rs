//! What the mouse points at, and what its gestures mean.

use std::mem::{self, Discriminant};

use super::Model;
use crate::app::input::{Gesture, Input, ScreenInput, Spot, Touch};
use crate::app::keys::Command;
use crate::app::screen::Screen;

#[derive(Default)]
pub struct Mouse {
    pointed: Option<Spot>,
    /// What had the latest click or tap.
    clicked: Option<(Discriminant<Screen>, Option<Spot>)>,
}

impl Model {
    /// What the mouse has come to rest on since the last key or click.
    pub(in crate::app) fn pointed_spot(&self) -> Option<Spot> {
        self.input.mouse.pointed
    }

    pub(super) fn follow_mouse(&mut self, input: &Input) {
        self.input.mouse.pointed =
            if let Input::Mouse(Gesture::Hover, spot) = *input { spot } else { None };
    }

    /// The second half of a double click was not meant for what the first half has put in its place,
    /// nor for the next turn.
    pub(super) fn admit_click(&mut self, input: &Input) -> bool {
        let (spot, is_second) = match *input {
            Input::Mouse(gesture, spot) => (spot, gesture == Gesture::SecondClick),
            Input::Touch(Touch::Tap(spot)) => (spot, false),
            Input::Touch(Touch::SecondTap(spot)) => (spot, true),
            _ => return true,
        };
        let screen = mem::discriminant(self.screen());
        let is_unchanged = match self.input.mouse.clicked.replace((screen, spot)) {
            Some((earlier, Some(Spot::Cell(_)))) => {
                earlier == screen && matches!(spot, Some(Spot::Cell(_)))
            }
            earlier => {
                earlier == Some((screen, spot)) && spot != Some(Spot::Command(Command::EndTurn))
            }
        };
        is_unchanged || !is_second
    }

    /// The wheel moves a replay by one step, where up and down jump.
    pub(super) fn interpret_mouse(&self, gesture: Gesture, spot: Option<Spot>) -> ScreenInput {
        let [back, forward] = match self.screen() {
            Screen::Replay(_) => [Command::Left, Command::Right],
            _ => [Command::Up, Command::Down],
        };
        match (gesture, spot) {
            (Gesture::WheelUp, _) => ScreenInput::Command(back),
            (Gesture::WheelDown, _) => ScreenInput::Command(forward),
            (Gesture::RightClick, _) => ScreenInput::RightClick,
            (_, Some(Spot::Command(command))) => ScreenInput::Command(command),
            _ => ScreenInput::Click(spot),
        }
    }
}
