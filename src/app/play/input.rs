//! Which input a game takes at once, which has to wait, and which is dropped.

use std::mem;

use battleship_engine::Phase;

use super::Play;
use crate::app::input::{Question, ScreenInput, Touch};
use crate::app::keys::{Command, Key};
use crate::app::request::Request;
use crate::app::screen::Screen;
use crate::app::settings::Settings;

pub(super) struct Waiting {
    input: ScreenInput,
    is_pasted: bool,
}

impl Play {
    /// Takes an input at once if it can, and otherwise keeps it for [`Play::take_waiting`].
    pub fn offer(
        &mut self,
        input: ScreenInput,
        screen: &mut Screen,
        settings: &Settings,
    ) -> Option<Request> {
        if matches!(input, ScreenInput::Release(_)) && !matches!(screen, Screen::Placement(_)) {
            return None;
        }
        let is_enter = input == ScreenInput::Key(Key::Enter);
        let fires =
            is_enter || matches!(input, ScreenInput::Command(Command::Act) | ScreenInput::Click(_));
        if fires && self.timeline.is_paused() {
            return None;
        }
        if mem::replace(
            &mut self.has_just_entered,
            is_enter && matches!(screen, Screen::Handoff(_)),
        ) {
            self.announce_turn();
        }
        match input {
            ScreenInput::Hover(_) | ScreenInput::Release(_) if !self.waiting.is_empty() => {
                return None;
            }
            ScreenInput::Command(Command::Back) => self.waiting.clear(),
            ScreenInput::Hover(_)
            | ScreenInput::Release(_)
            | ScreenInput::Touch(Touch::Pan(_))
            | ScreenInput::Command(Command::Log | Command::BattleLog)
            | ScreenInput::Confirmed(Question::Leave) => {}
            // These only ask a question, and the answer may be the next key.
            ScreenInput::Command(Command::Resign | Command::ResignDuel | Command::Export) => {}
            _ if self.waiting.is_empty() && self.can_take(&input) => {}
            _ => {
                self.waiting.push_back(Waiting { input, is_pasted: false });
                return None;
            }
        }
        self.update_screen(input, screen, settings)
    }

    pub fn queue_pasted(&mut self, lines: Vec<String>) {
        let inputs = lines.into_iter().map(ScreenInput::Typed);
        self.waiting.extend(inputs.map(|input| Waiting { input, is_pasted: true }));
    }

    /// Takes waiting input up to the first that asks for something.
    pub fn take_waiting(&mut self, screen: &mut Screen, settings: &Settings) -> Option<Request> {
        while self.waiting.front().is_some_and(|waiting| self.can_take(&waiting.input)) {
            self.skip_animation(screen);
            let Waiting { input, .. } = self.waiting.pop_front()?;
            if let Some(request) = self.update_screen(input, screen, settings) {
                return Some(request);
            }
        }
        None
    }

    pub fn drop_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Says whether there was any.
    pub fn drop_pasted(&mut self) -> bool {
        let count = self.waiting.len();
        self.waiting.retain(|waiting| !waiting.is_pasted);
        self.waiting.len() < count
    }

    /// While the other side is to move, a person can still look around. Online nothing waits, since
    /// a key too many would make a move minutes later.
    fn can_take(&self, input: &ScreenInput) -> bool {
        let view = self.session.view();
        let only_points = match input {
            ScreenInput::Command(command) => command.direction().is_some(),
            _ => matches!(input, ScreenInput::Key(_) | ScreenInput::Step(..)),
        };
        view.online.is_some()
            || !view.is_waiting()
            || (only_points && matches!(view.phase, Phase::Playing(_)))
    }

    fn update_screen(
        &mut self,
        input: ScreenInput,
        screen: &mut Screen,
        settings: &Settings,
    ) -> Option<Request> {
        let earlier_cursor = self.session.memory().cursor;
        let request = screen.update(&self.orient(input), settings);
        screen.remember(self.session.memory_mut());
        self.has_unsaved_cursor |= self.session.memory().cursor != earlier_cursor;
        request
    }

    /// Arrows move along the screen, however the sea lies on it.
    fn orient(&self, input: ScreenInput) -> ScreenInput {
        match input {
            ScreenInput::Command(command) if let Some(shown) = command.direction() => {
                ScreenInput::Command(self.orientation.find_heading(shown).into())
            }
            _ => input,
        }
    }
}
