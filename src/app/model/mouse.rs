//! What the mouse points at, and what its gestures mean.

use std::mem::{self, Discriminant};

use super::Model;
use crate::app::input::{Gesture, Input, ScreenInput, Spot};
use crate::app::keys::Command;
use crate::app::screen::Screen;

#[derive(Default)]
pub struct Mouse {
    pointed: Option<Spot>,
    /// The screen that had the latest click.
    clicked: Option<Discriminant<Screen>>,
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

    /// The second half of a double click was not meant for a screen that the first half opened.
    pub(super) fn admit_click(&mut self, gesture: Gesture) -> bool {
        let screen = mem::discriminant(self.screen());
        self.input.mouse.clicked.replace(screen) == Some(screen) || gesture != Gesture::SecondClick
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
