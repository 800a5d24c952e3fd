//! The way of a key or a click, through the overlay to the screen on top.

use super::{Focus, Model};
use crate::app::message::{Effect, Gesture, Input, Spot};
use crate::app::overlay::{Overlay, Reaction};
use crate::app::request::ScreenInput;
use crate::app::screens::GameScreen;
use crate::keys::{Command, Key, Keymap};

impl Model {
    pub(super) fn receive(&mut self, input: Input) {
        match input {
            Input::Key(Key::Interrupt) => self.quit(),
            Input::Key(Key::Suspend) => self.effects.push(Effect::Suspend),
            Input::Mouse(Gesture::Hover, spot) => {
                if let Some(spot) = spot.filter(|_| !self.is_loading && self.overlay.is_none()) {
                    self.dispatch(ScreenInput::Hover(spot));
                }
            }
            _ => self.held_input.push_back(input),
        }
    }

    pub(super) fn take_waiting_input(&mut self) {
        loop {
            if let Some(request) = self.focused_play().and_then(|play| play.take_waiting()) {
                self.fulfil(request);
            } else if let Some(input) = self.held_input.pop_front_if(|_| !self.is_loading) {
                self.accept(&input);
            } else {
                return;
            }
        }
    }

    fn accept(&mut self, input: &Input) {
        match self.focused_play() {
            Some(play) if play.is_closing() => return,
            Some(play) => play.skip_animation(),
            None => {}
        }
        // A handoff shows no notice, so one that came meanwhile is kept for the screen behind it.
        if !matches!(self.focus(), Focus::Game(scene) if matches!(scene.screen, GameScreen::Handoff(_)))
        {
            self.notice = None;
        }
        let (input, last_line) = (self.interpret(input), self.last_line().clone());
        let reaction = match &mut self.overlay {
            Some(overlay) => overlay.update(input, &last_line),
            None => Reaction::Send(input),
        };
        match reaction {
            Reaction::Stay => {}
            Reaction::Close => self.overlay = None,
            Reaction::Send(input) => {
                self.overlay = None;
                self.dispatch(input);
            }
        }
    }

    fn interpret(&self, input: &Input) -> ScreenInput {
        let is_typing = matches!(self.overlay, Some(Overlay::Line(_)));
        let find = |keymap: &Keymap, key| keymap.find(key, &self.commands());
        match *input {
            Input::Key(key @ Key::Character(_)) if is_typing => ScreenInput::Key(key),
            Input::Key(key) if is_typing && let Some(command) = find(&Keymap::default(), key) => {
                ScreenInput::Command(command)
            }
            Input::Key(key) => {
                find(&self.settings.keymap, key).map_or(ScreenInput::Key(key), ScreenInput::Command)
            }
            Input::Mouse(Gesture::Click, Some(Spot::Command(command))) => {
                ScreenInput::Command(command)
            }
            Input::Mouse(Gesture::WheelUp, _) => ScreenInput::Command(Command::Up),
            Input::Mouse(Gesture::WheelDown, _) => ScreenInput::Command(Command::Down),
            Input::Mouse(Gesture::RightClick, _) => ScreenInput::RightClick,
            Input::Mouse(_, spot) => ScreenInput::Click(spot),
        }
    }

    fn dispatch(&mut self, input: ScreenInput) {
        match &input {
            ScreenInput::Command(Command::Quit) => return self.quit(),
            ScreenInput::Command(Command::Help) => return self.overlay = Some(Overlay::Help),
            ScreenInput::Command(Command::Type) => {
                return self.overlay = Some(Overlay::Line(String::new()));
            }
            ScreenInput::Typed(line) => self.last_line().clone_from(line),
            _ => {}
        }
        let request = match (self.screens.last_mut(), &mut self.play) {
            (Some(screen), _) => screen.update(&input, &mut self.settings),
            (None, Some(play)) => play.offer(input),
            (None, None) => self.menu.update(&input),
        };
        if let Some(request) = request {
            self.fulfil(request);
        }
    }

    fn last_line(&mut self) -> &mut String {
        match &mut self.play {
            Some(play) if self.screens.is_empty() => &mut play.session.memory_mut().last_line,
            _ => &mut self.last_line,
        }
    }
}
