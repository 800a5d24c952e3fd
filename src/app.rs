//! The model of the full-screen game, and how messages change it. Nothing here does any I/O.

mod animation;
mod command;
mod context;
mod cursor;
mod key;
mod keymap;
mod message;
mod overlay;
mod preferences;
pub mod screen;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;

pub use animation::{Animation, FRAME_TIME};
pub use command::{Command, Entry};
pub use context::{Context, Notice};
pub use cursor::Cursor;
pub use key::Key;
pub use keymap::Keymap;
pub use message::{Effect, Errand, Gesture, Input, Message, Spot};
pub use overlay::{Overlay, Question};
pub use preferences::{ChosenRules, Preferences, Remembered};

use self::message::Event;
use self::screen::{Attention, Replay, Screen};
use crate::game::Game;

/// What the game opens on.
pub enum Opening {
    Menu,
    Game(Game),
    LatestGame,
    Replay(Game),
}

pub struct Model {
    screen: Screen,
    context: Context,
    /// Input that waits for the computer to finish its turn.
    inbox: VecDeque<Input>,
}

impl Model {
    pub fn new(opening: Opening, mut context: Context) -> Self {
        let screen = match opening {
            Opening::Menu => Screen::default(),
            Opening::Game(game) => Screen::resume(game, &mut context),
            Opening::LatestGame => {
                context.await_errand(Errand::Resume(None));
                Screen::default()
            }
            Opening::Replay(game) => Screen::Replay(Replay::new(game, Screen::default())),
        };
        Self { screen, context, inbox: VecDeque::new() }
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
            Message::Told(lines) => self.context.tell(&lines),
            Message::Surveyed(can_continue) => self.context.can_continue = can_continue,
            Message::Resumed(game) => self.resume(game),
            Message::Opened(Ok(game)) => self.receive(Event::Opened(game)),
            Message::Opened(Err(error)) => {
                self.context.is_loading = false;
                self.context.warn(format!("The game could not be opened: {error:#}."));
            }
            Message::Listed { summaries, unread } => {
                self.receive(Event::Listed { summaries, unread })
            }
            Message::Counted(outcome) => {
                self.context.is_counting = false;
                match outcome {
                    Ok((chart, odds)) => self.send(Event::Counted(chart, odds)),
                    Err(error) => return self.give_up_counting(error),
                }
            }
            Message::Tick => self.send(Event::Tick),
            Message::Aimed(cells) => self.send(Event::Aimed(cells)),
        }
        self.drain_inbox();
        if let Some(chart) = self.screen.wanted_chart().filter(|_| !self.context.is_counting) {
            self.context.count_odds(chart.clone());
        }
        self.context.take_effects()
    }

    /// Without asking again until the player does something.
    fn give_up_counting(&mut self, error: battleship_ai::PositionError) -> Vec<Effect> {
        self.context.warn(format!("There are no odds: {error}."));
        Vec::new()
    }

    fn resume(&mut self, game: Option<Game>) {
        self.context.is_loading = false;
        self.context.can_continue = game.is_some();
        match game {
            Some(game) => self.screen = Screen::reopen(game, &mut self.context),
            None if self.context.notice.is_none() => {
                self.context.warn("There is no unfinished game to continue.")
            }
            None => {}
        }
    }

    /// Hands the screen something that was read from disk.
    fn receive(&mut self, event: Event) {
        self.context.is_loading = false;
        self.send(event);
    }

    fn hover(&mut self, spot: Option<Spot>) {
        if let Some(spot) = spot.filter(|_| self.inbox.is_empty() && self.context.overlay.is_none())
        {
            self.send(Event::Hover(spot));
        }
    }

    fn drain_inbox(&mut self) {
        while let Some(&input) = self.inbox.front().filter(|_| !self.context.is_loading) {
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
        // A handoff shows no notice, so one that came meanwhile is kept for the screen behind it.
        if !matches!(self.screen, Screen::Handoff(_)) {
            self.context.notice = None;
        }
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
            Input::Key(key)
                if is_typing
                    && let Some(command) = Keymap::default().find(key, &self.commands()) =>
            {
                Event::Command(command)
            }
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
        let was_at_menu = matches!(self.screen, Screen::Menu(_));
        self.screen = mem::take(&mut self.screen).update(event, &mut self.context);
        if !was_at_menu && matches!(self.screen, Screen::Menu(_)) {
            self.context.send(Errand::Survey);
        }
    }
}
