//! What opens over a screen and takes its input for a while.

use super::input::{Question, ScreenInput};
use super::keys::{Command, Entry};
use super::listing::RowCursor;
use super::typed_line::TypedLine;

const QUESTION_COMMANDS: [Entry; 3] =
    [Entry::new(&[Command::Yes], "yes", ""), Entry::new(&[Command::No], "no", ""), Entry::QUIT];

#[derive(Clone, Debug)]
pub enum Overlay {
    Help {
        /// Its pages go round.
        page: isize,
    },
    Log {
        cursor: RowCursor,
        entries: usize,
    },
    Line(TypedLine),
    Chat(TypedLine),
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
    /// Opens on the latest entry.
    pub(super) fn open_log(entries: usize) -> Self {
        let mut cursor = RowCursor::default();
        cursor.step(isize::MAX, entries);
        Self::Log { cursor, entries }
    }

    pub fn is_chat(&self) -> bool {
        matches!(self, Self::Chat(_))
    }

    pub fn line(&self) -> Option<&TypedLine> {
        if let Self::Line(line) | Self::Chat(line) = self { Some(line) } else { None }
    }

    pub fn commands(&self) -> Vec<Entry> {
        match self {
            Self::Help { .. } => vec![
                Entry::new(Entry::LEFT_RIGHT, "", ""),
                Entry::new(&[Command::Back], "close", ""),
                Entry::QUIT,
            ],
            Self::Log { .. } => vec![
                RowCursor::CHOOSE,
                RowCursor::TURN_PAGE,
                Entry::new(&[Command::Log], "", ""),
                Entry::new(&[Command::BattleLog], "", ""),
                Entry::new(&[Command::Back], "close", ""),
                Entry::QUIT,
            ],
            Self::Line(_) | Self::Chat(_) => vec![
                Entry::new(&[Command::Act], "send", ""),
                Entry::new(&[Command::Up], "recall", "").offer_if(!self.is_chat()),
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
            (Self::Help { page }, ScreenInput::Command(Command::Left)) => *page -= 1,
            (Self::Help { page }, ScreenInput::Command(Command::Right)) => *page += 1,
            (Self::Help { .. }, ScreenInput::Command(command))
                if command.direction().is_none()
                    && ![Command::Back, Command::Help].contains(&command) =>
            {
                return Reaction::Send(ScreenInput::Command(command));
            }
            (Self::Help { .. }, _)
            | (Self::Log { .. } | Self::Question(_), ScreenInput::Click(_))
            | (
                _,
                ScreenInput::Command(
                    Command::Back | Command::No | Command::Log | Command::BattleLog,
                ),
            ) => {
                return Reaction::Close;
            }
            (Self::Line(line), ScreenInput::Command(Command::Act)) => {
                return Reaction::Send(ScreenInput::Typed(line.text().to_owned()));
            }
            (Self::Chat(line), ScreenInput::Command(Command::Act)) => {
                return Reaction::Send(ScreenInput::Said(line.text().to_owned()));
            }
            (Self::Line(line), ScreenInput::Command(Command::Up)) => {
                *line = TypedLine::new(last_line)
            }
            (Self::Line(line) | Self::Chat(line), ScreenInput::Key(key)) => line.edit(key),
            (Self::Log { cursor, entries }, input) => cursor.update(&input, *entries),
            _ => {}
        }
        Reaction::Stay
    }
}
