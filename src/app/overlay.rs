//! What opens over a screen and takes its input for a while.

use crossterm::event::KeyCode;

use super::request::{Question, ScreenInput};
use crate::keys::{Command, Entry, Key};

const LONGEST_LINE: usize = 200;
const QUESTION_COMMANDS: [Entry; 3] =
    [Entry::new(&[Command::Yes], "yes", ""), Entry::new(&[Command::No], "no", ""), Entry::QUIT];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help,
    Line(String),
    Question(Question),
}

/// What an overlay does with an input.
pub enum Reaction {
    Stay,
    Close,
    /// Close, and hand this to the screen.
    Send(ScreenInput),
}

impl Overlay {
    pub fn commands(&self) -> Vec<Entry> {
        match self {
            Self::Help => vec![Entry::new(&[Command::Back], "close", ""), Entry::QUIT],
            Self::Line(_) => vec![
                Entry::new(&[Command::Act], "send", ""),
                Entry::new(&[Command::Up], "recall", ""),
                Entry::new(&[Command::Back], "cancel", ""),
            ],
            Self::Question(_) => QUESTION_COMMANDS.to_vec(),
        }
    }

    pub(super) fn update(&mut self, input: ScreenInput, last_line: &str) -> Reaction {
        match (self, input) {
            (_, quit @ ScreenInput::Command(Command::Quit)) => return Reaction::Send(quit),
            (Self::Question(question), ScreenInput::Command(Command::Yes)) => {
                return Reaction::Send(ScreenInput::Confirmed(*question));
            }
            (Self::Help, _) | (_, ScreenInput::Command(Command::Back | Command::No)) => {
                return Reaction::Close;
            }
            (Self::Line(line), ScreenInput::Command(Command::Act)) => {
                return Reaction::Send(ScreenInput::Typed(line.clone()));
            }
            (Self::Line(line), ScreenInput::Command(Command::Up)) => last_line.clone_into(line),
            (Self::Line(line), ScreenInput::Key(key)) => edit(line, key),
            _ => {}
        }
        Reaction::Stay
    }
}

fn edit(line: &mut String, key: Key) {
    match key {
        Key::Character(symbol) if !symbol.is_control() && line.chars().count() < LONGEST_LINE => {
            line.push(symbol)
        }
        Key::Named(KeyCode::Backspace) => {
            line.pop();
        }
        _ => {}
    }
}
