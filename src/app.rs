//! The model of the full-screen game, and how messages change it. Nothing here does any I/O.

mod animation;
mod command;
mod context;
mod cursor;
mod key;
mod keymap;
mod message;
mod overlay;
pub mod screen;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;

pub use animation::{Animation, FRAME_TIME};
pub use command::{Command, Entry};
pub use context::{Context, Notice, Preferences};
pub use cursor::Cursor;
pub use key::Key;
pub use message::{Effect, Gesture, Input, Message, Spot};
pub use overlay::{Overlay, Question};

use self::message::Event;
use self::screen::{Attention, Screen};
use crate::game::Game;

pub struct Model {
    screen: Screen,
    context: Context,
    /// Input that waits for the computer to finish its turn.
    inbox: VecDeque<Input>,
}

impl Model {
    /// The model at the menu.
    pub fn new(context: Context) -> Self {
        Self { screen: Screen::default(), context, inbox: VecDeque::new() }
    }

    pub fn with_game(game: Game, mut context: Context) -> Self {
        Self { screen: Screen::resume(game, &mut context), ..Self::new(context) }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Whether the model wants a [`Message::Tick`] every [`FRAME_TIME`].
    pub fn is_animating(&self) -> bool {
        self.screen.is_animating()
    }

    /// The commands in force.
    pub fn commands(&self) -> Vec<Entry> {
        self.context.overlay.as_ref().map_or_else(|| self.screen.commands(), Overlay::commands)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Started => {}
            Message::Input(Input::Key(Key::Interrupt)) => self.context.request(Effect::Quit),
            Message::Input(Input::Key(Key::Suspend)) => self.context.request(Effect::Suspend),
            Message::Input(Input::Mouse(Gesture::Hover, spot)) => self.hover(spot),
            Message::Input(input) => self.inbox.push_back(input),
            Message::Commanded(turn) => self.send(Event::Commanded(turn)),
            Message::Exported(Ok(path)) => {
                self.context.warn(format!("The position is saved as {}", path.display()))
            }
            Message::Exported(Err(cause)) => {
                self.context.warn(format!("The position could not be saved: {cause}"))
            }
            Message::Tick => self.send(Event::Tick),
            Message::Aimed(cells) => self.send(Event::Aimed(cells)),
        }
        self.drain_inbox();
        self.context.take_effects()
    }

    fn hover(&mut self, spot: Option<Spot>) {
        if let Some(spot) = spot.filter(|_| self.inbox.is_empty() && self.context.overlay.is_none())
        {
            self.send(Event::Hover(spot));
        }
    }

    fn drain_inbox(&mut self) {
        while let Some(&input) = self.inbox.front() {
            self.send(Event::Hurry);
            match self.screen.attention() {
                Attention::Busy => return,
                Attention::Deaf => return self.inbox.clear(),
                Attention::Ready => {
                    self.inbox.pop_front();
                    self.accept(input);
                }
            }
        }
    }

    fn accept(&mut self, input: Input) {
        self.context.notice = None;
        let event = self.interpret(input);
        let event = match self.context.overlay.take() {
            Some(overlay) => overlay.update(event, &mut self.context),
            None => Some(event),
        };
        match event {
            Some(Event::Command(Command::Quit)) => self.context.request(Effect::Quit),
            Some(Event::Command(Command::Help)) => self.context.overlay = Some(Overlay::Help),
            Some(Event::Command(Command::Type)) => {
                self.context.overlay = Some(Overlay::Line(String::new()))
            }
            Some(event) => self.send(event),
            None => {}
        }
    }

    fn interpret(&self, input: Input) -> Event {
        let is_typing = matches!(self.context.overlay, Some(Overlay::Line(_)));
        match input {
            Input::Key(key @ Key::Character(_)) if is_typing => Event::Key(key),
            Input::Key(key) => self
                .context
                .keymap
                .find(key, &self.commands())
                .map_or(Event::Key(key), Event::Command),
            Input::Mouse(Gesture::Click, Some(Spot::Command(command))) => Event::Command(command),
            Input::Mouse(Gesture::WheelUp, _) => Event::Command(Command::Up),
            Input::Mouse(Gesture::WheelDown, _) => Event::Command(Command::Down),
            Input::Mouse(Gesture::RightClick, _) => Event::RightClick,
            Input::Mouse(_, spot) => Event::Click(spot),
        }
    }

    fn send(&mut self, event: Event) {
        self.screen = mem::take(&mut self.screen).update(event, &mut self.context);
    }
}
