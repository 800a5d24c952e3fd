//! The way of a key or a click, through the overlay to the screen on top.

use std::collections::VecDeque;

use battleship_game::wording;

use super::Model;
use super::mouse::Mouse;
use super::touch::TouchState;
use crate::app::effect::Effect;
use crate::app::input::{Gesture, Input, Question, ScreenInput, Spot, Touch};
use crate::app::keys::{Command, Key, Keymap};
use crate::app::overlay::{Overlay, Reaction};
use crate::app::request::Request;
use crate::app::screen::Screen;
use crate::app::settings::Switch;
use crate::app::typed_line::TypedLine;

#[derive(Default)]
pub struct InputState {
    /// Whether the next keys are meant for a screen that is still being read.
    pub is_loading: bool,
    /// What came meanwhile.
    held: VecDeque<Input>,
    /// The line typed last outside a game. In a game, each seat keeps its own.
    last_line: String,
    pub mouse: Mouse,
    pub touch: TouchState,
}

impl Model {
    /// While one is open: the text before its cursor, and the rest.
    pub fn typed_line(&self) -> Option<(&str, &str)> {
        Some(self.overlay.as_ref()?.line()?.split_at_cursor())
    }

    /// Whether a key stands for a command now.
    pub fn obeys(&self, key: Key) -> bool {
        !matches!(self.interpret_key(key), ScreenInput::Key(_))
            || self.leaves_field(&Input::Key(key))
    }

    pub(super) fn receive(&mut self, input: Input) {
        self.follow_mouse(&input);
        self.follow_touch(&input);
        match input {
            Input::Touch(touch) if touch.into_single() == Touch::Tap(Some(Spot::MoreButtons)) => {}
            Input::Mouse(_, Some(Spot::MoreButtons)) => {}
            Input::Key(Key::Interrupt) => self.quit(),
            Input::Key(Key::Suspend) => self.effects.push(Effect::Suspend),
            Input::Mouse(Gesture::Hover | Gesture::Release, _)
                if self.input.is_loading || self.overlay.is_some() => {}
            Input::Mouse(Gesture::Hover, Some(spot)) => self.dispatch(ScreenInput::Hover(spot)),
            Input::Mouse(Gesture::Release, Some(Spot::Cell(cell))) => {
                self.dispatch(ScreenInput::Release(cell))
            }
            Input::Mouse(Gesture::Hover | Gesture::Release, _) => {}
            _ => self.input.held.push_back(input),
        }
    }

    pub(super) fn take_waiting_input(&mut self) {
        loop {
            if let Some(request) = self.take_waiting_request() {
                self.fulfil(request);
            } else if let Some(input) = self.input.held.pop_front_if(|_| !self.input.is_loading) {
                self.accept(&input);
            } else {
                return;
            }
        }
    }

    fn take_waiting_request(&mut self) -> Option<Request> {
        let screen = Some(self.screens.top_mut()).filter(|screen| screen.is_of_game())?;
        self.play.as_mut()?.take_waiting(screen, &self.settings)
    }

    fn accept(&mut self, input: &Input) {
        if !self.admit_click(input) {
            return;
        }
        let is_chatting = self.overlay.as_ref().is_some_and(Overlay::is_chat);
        let is_for_game = self.screen().is_of_game() && !is_chatting;
        if let Some((play, screen)) = self.game_mut().filter(|_| is_for_game) {
            if play.is_deaf(screen) {
                return;
            }
            play.skip_animation(screen);
        }
        // A handoff shows no notice, so one that came meanwhile is kept for the screen behind it.
        if !self.is_at_handoff() {
            self.notice = None;
        }
        if self.leaves_field(input) {
            self.accept(&Input::Key(Key::Enter));
            if self.notice.is_some() {
                return;
            }
        }
        let input = match *input {
            Input::Paste(ref text) => return self.paste(text),
            Input::Edit(ref before, ref after) => return self.edit_line(before, after),
            Input::Back if self.is_at_handoff() => return self.leave_game(),
            Input::Back if matches!(self.overlay, Some(Overlay::Question(_))) => {
                ScreenInput::Command(Command::No)
            }
            Input::Back => ScreenInput::Command(Command::Back),
            Input::Touch(touch) => {
                let Some(input) = self.interpret_touch(touch.into_single()) else { return };
                input
            }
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
        let is_taken = match &self.overlay {
            Some(overlay) => overlay.line().is_some(),
            None => self.screen().is_on_name() || self.is_at_handoff(),
        };
        if let Some(hint) = wording::hint_at_layout(letter).filter(|_| !is_taken) {
            self.warn(hint);
        }
    }

    /// In the settings a line is a field of the form, and going to another row sends it.
    fn leaves_field(&self, input: &Input) -> bool {
        let goes_to_row = matches!(
            input,
            Input::Key(Key::Up | Key::Down | Key::Tab)
                | Input::Mouse(Gesture::Click, Some(Spot::Row(_) | Spot::Decrease(_)))
                | Input::Touch(Touch::Tap(Some(Spot::Row(_) | Spot::Decrease(_))))
        );
        goes_to_row && self.screen().is_form() && matches!(self.overlay, Some(Overlay::Line(_)))
    }

    /// A typed line keeps its characters, and has the usual keys whatever the user has bound.
    fn interpret_key(&self, key: Key) -> ScreenInput {
        let command = match (self.overlay.as_ref().and_then(Overlay::line), key) {
            (Some(_), Key::Character(_)) => None,
            (Some(_), _) => Keymap::default().find(key, &self.commands()),
            _ => self.settings.config.keymap.find(key, &self.commands()),
        };
        let Some(command) = command else { return ScreenInput::Key(key) };
        match key {
            _ if self.overlay.is_some() => ScreenInput::Command(command),
            Key::Character(letter) if self.screen().takes_as_text(letter, command) => {
                ScreenInput::Key(key)
            }
            Key::Character(letter)
                if self.screen().has_aim()
                    && letter.is_ascii_alphabetic()
                    && let Some(direction) = command.direction() =>
            {
                ScreenInput::Step(direction, letter)
            }
            _ => ScreenInput::Command(command),
        }
    }

    pub(super) fn dispatch(&mut self, input: ScreenInput) {
        match &input {
            ScreenInput::Command(Command::Quit) => return self.quit(),
            ScreenInput::Command(Command::Help) => {
                return self.overlay = Some(Overlay::Help { page: 0 });
            }
            ScreenInput::Command(Command::Type) => return self.open_line(""),
            ScreenInput::Command(Command::Sound) => return self.flip_sound(),
            ScreenInput::Command(Command::Chat) => {
                return self.overlay = Some(Overlay::Chat(TypedLine::default()));
            }
            ScreenInput::Said(line) => return self.say(line.clone()),
            ScreenInput::Typed(line) => self.last_line().clone_from(line),
            _ => {}
        }
        let request = match (self.screens.top_mut(), &mut self.play) {
            (screen, Some(play)) if screen.is_of_game() => {
                play.offer(input, screen, &self.settings)
            }
            (screen, _) => screen.update(&input, &self.settings),
        };
        if let Some(request) = request {
            self.fulfil(request);
        }
    }

    pub(super) fn open_line(&mut self, text: &str) {
        if let Some(play) = &mut self.play {
            play.announce_turn();
        }
        self.overlay = Some(Overlay::Line(TypedLine::new(text)));
    }

    fn edit_line(&mut self, before: &str, after: &str) {
        if let Some(Overlay::Line(line) | Overlay::Chat(line)) = &mut self.overlay {
            line.replace(before, after);
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        match (question, &mut self.play) {
            // What was typed ahead of this question knew nothing of it.
            (Question::FireOnOwnShip(_) | Question::EndTurn, Some(play)) => play.drop_waiting(),
            (Question::Resign, Some(play)) => play.announce_turn(),
            _ => {}
        }
        self.overlay = Some(Overlay::Question(question));
    }

    pub(super) fn is_at_handoff(&self) -> bool {
        matches!(self.screen(), Screen::Handoff(_))
    }

    fn flip_sound(&mut self) {
        self.change_setting(self.settings.flip(Switch::Sound));
        self.warn(if self.settings.is_on(Switch::Sound) {
            "Sound is on."
        } else {
            "Sound is off."
        });
    }

    fn last_line(&mut self) -> &mut String {
        match &mut self.play {
            Some(play) if self.screens.top().is_of_game() => {
                &mut play.session.memory_mut().last_line
            }
            _ => &mut self.input.last_line,
        }
    }
}
