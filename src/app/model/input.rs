//! The way of a key or a click, through the overlay to the screen on top.

use crossterm::event::KeyCode;

use super::{Focus, Model};
use crate::app::message::{Effect, Gesture, Input, Spot};
use crate::app::overlay::{Overlay, Reaction};
use crate::app::play::Play;
use crate::app::request::ScreenInput;
use crate::app::screens::Screen;
use crate::app::typed_line::TypedLine;
use crate::keys::{Command, Key, Keymap};
use crate::settings::Switch;
use crate::wording;

impl Model {
    pub(super) fn receive(&mut self, input: Input) {
        self.follow_mouse(&input);
        match input {
            Input::Key(Key::Interrupt) => self.quit(),
            Input::Key(Key::Suspend) => self.effects.push(Effect::Suspend),
            Input::Mouse(Gesture::Hover | Gesture::Release, _)
                if self.is_loading || self.overlay.is_some() => {}
            Input::Mouse(Gesture::Hover, Some(spot)) => self.dispatch(ScreenInput::Hover(spot)),
            Input::Mouse(Gesture::Release, Some(Spot::Cell(cell))) => {
                self.dispatch(ScreenInput::Release(cell))
            }
            Input::Mouse(Gesture::Hover | Gesture::Release, _) => {}
            _ => self.held_input.push_back(input),
        }
    }

    pub(super) fn take_waiting_input(&mut self) {
        loop {
            if let Some(request) = self.focused_play().and_then(Play::take_waiting) {
                self.fulfil(request);
            } else if let Some(input) = self.held_input.pop_front_if(|_| !self.is_loading) {
                self.accept(&input);
            } else {
                return;
            }
        }
    }

    fn accept(&mut self, input: &Input) {
        if matches!(*input, Input::Mouse(gesture, _) if !self.admit_click(gesture)) {
            return;
        }
        let is_chatting = self.overlay.as_ref().is_some_and(Overlay::is_chat);
        match self.focused_play() {
            Some(_) if is_chatting => {}
            Some(play) if play.is_deaf() => return,
            Some(play) => play.skip_animation(),
            None => {}
        }
        // A handoff shows no notice, so one that came meanwhile is kept for the screen behind it.
        if !self.is_at_handoff() {
            self.notice = None;
        }
        if self.leaves_field(input) {
            self.accept(&Input::Key(Key::Named(KeyCode::Enter)));
            if self.notice.is_some() {
                return;
            }
        }
        let input = match *input {
            Input::Paste(ref text) => return self.paste(text),
            Input::Key(key) => self.interpret_key(key),
            Input::Mouse(gesture, spot) => self.interpret_mouse(gesture, spot),
        };
        if let ScreenInput::Key(Key::Character(letter)) = input {
            self.check_layout(letter);
        }
        let last_line = self.last_line().clone();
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

    /// For a letter that stands for no command. Lines and names take any, and so does a handoff.
    fn check_layout(&mut self, letter: char) {
        let is_taken = match (&self.overlay, self.focus()) {
            (Some(overlay), _) => overlay.line().is_some(),
            (None, Focus::Other(screen)) => screen.is_on_name(),
            (None, _) => self.is_at_handoff(),
        };
        if let Some(hint) = wording::hint_at_layout(letter).filter(|_| !is_taken) {
            self.warn(hint);
        }
    }

    /// In the settings a line is a field of the form, and going to another row sends it.
    fn leaves_field(&self, input: &Input) -> bool {
        matches!(
            (&self.overlay, self.focus(), input),
            (
                Some(Overlay::Line(_)),
                Focus::Other(Screen::Settings(_) | Screen::Online(_)),
                Input::Key(Key::Named(KeyCode::Up | KeyCode::Down | KeyCode::Tab))
                    | Input::Mouse(Gesture::Click, Some(Spot::Row(_) | Spot::Decrease(_)))
            )
        )
    }

    /// A typed line keeps its characters, and has the usual keys whatever the user has bound.
    fn interpret_key(&self, key: Key) -> ScreenInput {
        let command = match (self.overlay.as_ref().and_then(Overlay::line), key) {
            (Some(_), Key::Character(_)) => None,
            (Some(_), _) => Keymap::default().find(key, &self.commands()),
            _ => self.settings.config.keymap.find(key, &self.commands()),
        };
        match (command, key, self.focus()) {
            (None, ..) => ScreenInput::Key(key),
            (Some(command), ..) if self.overlay.is_some() => ScreenInput::Command(command),
            (Some(command), Key::Character(letter), Focus::Other(screen))
                if screen.takes_as_text(letter, command) =>
            {
                ScreenInput::Key(key)
            }
            (Some(command), Key::Character(letter), focus)
                if focus.has_aim()
                    && letter.is_ascii_alphabetic()
                    && let Some(direction) = command.direction() =>
            {
                ScreenInput::Step(direction, letter)
            }
            (Some(command), ..) => ScreenInput::Command(command),
        }
    }

    pub(super) fn dispatch(&mut self, input: ScreenInput) {
        match &input {
            ScreenInput::Command(Command::Quit) => return self.quit(),
            ScreenInput::Command(Command::Help) => return self.overlay = Some(Overlay::Help),
            ScreenInput::Command(Command::Type) => return self.open_line(""),
            ScreenInput::Command(Command::Sound) => return self.flip_sound(),
            ScreenInput::Command(Command::Chat) => {
                return self.overlay = Some(Overlay::Chat(TypedLine::default()));
            }
            ScreenInput::Said(line) => return self.say(line.clone()),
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

    pub(super) fn open_line(&mut self, text: &str) {
        self.play.iter_mut().for_each(Play::announce_turn);
        self.overlay = Some(Overlay::Line(TypedLine::new(text)));
    }

    fn flip_sound(&mut self) {
        self.settings.flip(Switch::Sound);
        self.warn(if self.settings.is_on(Switch::Sound) {
            "Sound is on."
        } else {
            "Sound is off."
        });
    }

    fn last_line(&mut self) -> &mut String {
        match &mut self.play {
            Some(play) if self.screens.is_empty() => &mut play.session.memory_mut().last_line,
            _ => &mut self.last_line,
        }
    }
}
