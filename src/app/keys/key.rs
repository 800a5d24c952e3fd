use std::fmt;

/// A key press, with the differences between platforms ironed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Left,
    Up,
    Down,
    Right,
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Any other character with Ctrl.
    Control(char),
    /// One that can't be given a command.
    Other,
}

const ARROWS: [(Key, &str); 4] =
    [(Key::Left, "left"), (Key::Up, "up"), (Key::Down, "down"), (Key::Right, "right")];
const NAMED: [Key; 11] = [
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::BackTab,
    Key::Backspace,
    Key::Delete,
    Key::Insert,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
];

impl Key {
    /// Reads a key as the help shows it, in any letter case. Arrows are `Left`, `Up` and so on.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let symbols =
            name.chars().filter(|symbol| !symbol.is_control()).chain([' ']).map(Self::Character);
        let mut keys = NAMED.into_iter().chain((1..=12).map(Self::Function)).chain(symbols);
        let arrow = ARROWS.into_iter().find(|(_, word)| *word == name).map(|(arrow, _)| arrow);
        arrow.or_else(|| keys.find(|key| key.to_string().to_lowercase() == name))
    }

    /// The key as it is without Shift or Caps Lock.
    pub fn to_lowercase(self) -> Self {
        match self {
            Self::Character(symbol) => Self::Character(symbol.to_ascii_lowercase()),
            _ => self,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Character(' ') => "Space",
            Self::Character(symbol) => return symbol.fmt(formatter),
            Self::Left => "←",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Right => "→",
            Self::Enter => "Enter",
            Self::Escape => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift-Tab",
            Self::Backspace => "Backspace",
            Self::Delete => "Delete",
            Self::Insert => "Insert",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PageUp",
            Self::PageDown => "PageDown",
            Self::Function(number) => return write!(formatter, "F{number}"),
            Self::Interrupt => "Ctrl-C",
            Self::Suspend => "Ctrl-Z",
            Self::Control(symbol) => return write!(formatter, "Ctrl-{symbol}"),
            Self::Other => "another key",
        })
    }
}
