//! What a player can ask for. Each screen lists its commands once, in a table of [`Entry`] rows,
//! which feeds the keys, the footer and the help.

use battleship_engine::Heading;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Command {
    Left,
    Up,
    Down,
    Right,
    Act,
    Back,
    Help,
    Quit,
    Yes,
    No,
    SinglePlayer,
    Multiplayer,
    Rotate,
    AutoPlace,
    Undo,
    Type,
    Rematch,
    NextShip,
    PreviousShip,
    Forward,
    TurnLeft,
    TurnRight,
    Plane,
    FireAll,
    Repeat,
    EndTurn,
    Export,
    Resign,
    Odds,
    Continue,
    History,
    Record,
    Replay,
    Review,
    Delete,
    Forget,
    First,
    Last,
    SwitchPlayer,
}

impl Command {
    /// The way that the command moves a cursor.
    pub fn direction(self) -> Option<Heading> {
        match self {
            Self::Left => Some(Heading::West),
            Self::Up => Some(Heading::North),
            Self::Down => Some(Heading::South),
            Self::Right => Some(Heading::East),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub commands: &'static [Command],
    /// For the footer.
    pub label: &'static str,
    /// For the help.
    pub description: &'static str,
}

impl Entry {
    pub const HELP: Self = Self::new(&[Command::Help], "help", "Show this help");
    pub const QUIT: Self = Self::new(&[Command::Quit], "quit", "Quit, as Ctrl-C does");
    pub const LEAVE: Self = Self::new(&[Command::Back], "leave", "Leave for the menu");
    pub const BACK: Self = Self::new(&[Command::Back], "back", "Go back");
    pub const REVIEW: Self = Self::new(&[Command::Review], "review", "Review a duel's shots");
    pub const CANCEL: Self = Self::new(&[Command::Back], "cancel", "Cancel");
    pub const EXPORT: Self = Self::new(&[Command::Export], "export", "Export as a script");
    pub const MENU: Self = Self::new(&[Command::Back], "menu", "Go back to the menu");
    pub const ARROWS: &[Command] = &[Command::Left, Command::Up, Command::Down, Command::Right];
    pub const UP_DOWN: &[Command] = &[Command::Up, Command::Down];
    pub const LEFT_RIGHT: &[Command] = &[Command::Left, Command::Right];

    pub const fn new(
        commands: &'static [Command],
        label: &'static str,
        description: &'static str,
    ) -> Self {
        Self { commands, label, description }
    }
}
