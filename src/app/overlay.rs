//! What opens over a screen and takes its input for a while.

use battleship_engine::Order;
use crossterm::event::KeyCode;

use super::message::Event;
use super::{Command, Context, Entry, Key};

const LONGEST_LINE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help,
    Line(String),
    Question(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Leave,
    Resign,
    Delete,
    FireOnOwnShip(Order),
}

impl Overlay {
    pub(super) fn commands(&self) -> Vec<Entry> {
        match self {
            Self::Help => vec![Entry::new(&[Command::Back], "close", ""), Entry::QUIT],
            Self::Line(_) => vec![
                Entry::new(&[Command::Act], "send", ""),
                Entry::new(&[Command::Up], "recall", ""),
                Entry::new(&[Command::Back], "cancel", ""),
            ],
            Self::Question(_) => {
                vec![
                    Entry::new(&[Command::Yes], "yes", ""),
                    Entry::new(&[Command::No], "no", ""),
                    Entry::QUIT,
                ]
            }
        }
    }

    /// Puts itself back in the context if it stays open, and returns what the screen should hear.
    pub(super) fn update(self, event: Event, context: &mut Context) -> Option<Event> {
        match (self, event) {
            (_, quit @ Event::Command(Command::Quit)) => return Some(quit),
            (Self::Question(question), Event::Command(Command::Yes)) => {
                return Some(Event::Confirmed(question));
            }
            (Self::Help, _) | (_, Event::Command(Command::Back | Command::No)) => {}
            (Self::Line(line), Event::Command(Command::Act)) => {
                context.last_line.clone_from(&line);
                return Some(Event::Typed(line));
            }
            (Self::Line(_), Event::Command(Command::Up)) => {
                context.overlay = Some(Self::Line(context.last_line.clone()));
            }
            (Self::Line(line), Event::Key(key)) => {
                context.overlay = Some(Self::Line(edit(line, key)))
            }
            (overlay, _) => context.overlay = Some(overlay),
        }
        None
    }
}

fn edit(mut line: String, key: Key) -> String {
    match key {
        Key::Character(symbol) if !symbol.is_control() && line.chars().count() < LONGEST_LINE => {
            line.push(symbol)
        }
        Key::Named(KeyCode::Backspace) => {
            line.pop();
        }
        _ => {}
    }
    line
}
