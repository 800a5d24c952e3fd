use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key press, with the differences between platforms ironed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    /// A key with a name, such as Enter or an arrow.
    Named(KeyCode),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Any other character with Ctrl.
    Control(char),
}

impl Key {
    /// The keys that were pressed. There are none for a release, which Windows reports after every
    /// press. There are two for a key with Alt, which is how a quick key after Esc can arrive.
    pub fn from_event(event: KeyEvent) -> impl Iterator<Item = Self> {
        let modifiers = event.modifiers - KeyModifiers::SHIFT;
        let keys = if modifiers == KeyModifiers::ALT {
            [Some(Self::Named(KeyCode::Esc)), Some(Self::new(event.code, KeyModifiers::NONE))]
        } else {
            [None, Some(Self::new(event.code, modifiers))]
        };
        keys.into_iter().flatten().filter(move |_| !event.is_release())
    }

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let is_alt_graph = modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT;
        match (code, modifiers) {
            (KeyCode::Char('c' | 'C'), KeyModifiers::CONTROL) => Self::Interrupt,
            (KeyCode::Char('z' | 'Z'), KeyModifiers::CONTROL) => Self::Suspend,
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Self::Named(KeyCode::Backspace),
            (KeyCode::Char(symbol), KeyModifiers::NONE) => Self::Character(symbol),
            (KeyCode::Char(symbol), _) if is_alt_graph && !symbol.is_ascii_alphanumeric() => {
                Self::Character(symbol)
            }
            (KeyCode::Char(symbol), _) => Self::Control(symbol),
            (code, _) => Self::Named(code),
        }
    }

    /// Reads a key as the help shows it, in any letter case. Arrows are `Left`, `Up` and so on.
    pub fn from_name(name: &str) -> Option<Self> {
        use KeyCode::*;
        let name = name.to_lowercase();
        let arrows = [("left", Left), ("up", Up), ("down", Down), ("right", Right)];
        let codes =
            [Enter, Esc, Tab, BackTab, Backspace, Delete, Insert, Home, End, PageUp, PageDown]
                .into_iter()
                .chain((1..=12).map(F));
        let symbols =
            name.chars().filter(|symbol| !symbol.is_control()).chain([' ']).map(Self::Character);
        let arrow =
            arrows.into_iter().find(|(word, _)| *word == name).map(|(_, code)| Self::Named(code));
        arrow.or_else(|| {
            codes.map(Self::Named).chain(symbols).find(|key| key.to_string().to_lowercase() == name)
        })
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
            Self::Named(KeyCode::Left) => "←",
            Self::Named(KeyCode::Up) => "↑",
            Self::Named(KeyCode::Down) => "↓",
            Self::Named(KeyCode::Right) => "→",
            Self::Named(KeyCode::Enter) => "Enter",
            Self::Named(KeyCode::Backspace) => "Backspace",
            Self::Named(KeyCode::Delete) => "Delete",
            Self::Named(KeyCode::PageUp) => "PageUp",
            Self::Named(KeyCode::PageDown) => "PageDown",
            Self::Named(KeyCode::BackTab) => "Shift-Tab",
            Self::Named(code) => return code.fmt(formatter),
            Self::Interrupt => "Ctrl-C",
            Self::Suspend => "Ctrl-Z",
            Self::Control(symbol) => return write!(formatter, "Ctrl-{symbol}"),
        })
    }
}
