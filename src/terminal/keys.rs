//! Crossterm's keys as the game's own.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::app::keys::Key;

/// The keys that were pressed. There are none for a release, which Windows reports after every
/// press. There are two for a key with Alt, since terminals send that as they do Esc and a quick key.
pub fn list_pressed(event: KeyEvent) -> impl Iterator<Item = Key> {
    let modifiers = event.modifiers - KeyModifiers::SHIFT;
    let keys = if modifiers == KeyModifiers::ALT {
        [Some(Key::Escape), Some(identify(event.code, KeyModifiers::NONE))]
    } else {
        [None, Some(identify(event.code, modifiers))]
    };
    keys.into_iter().flatten().filter(move |_| !event.is_release())
}

fn identify(code: KeyCode, modifiers: KeyModifiers) -> Key {
    match code {
        KeyCode::Char(symbol) => identify_character(symbol, modifiers),
        KeyCode::Left => Key::Left,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::Function(number),
        _ => Key::Other,
    }
}

/// Windows reports AltGr as Ctrl and Alt.
fn identify_character(symbol: char, modifiers: KeyModifiers) -> Key {
    let is_alt_graph = modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT;
    match (symbol, modifiers) {
        ('c' | 'C', KeyModifiers::CONTROL) => Key::Interrupt,
        ('z' | 'Z', KeyModifiers::CONTROL) => Key::Suspend,
        ('h', KeyModifiers::CONTROL) => Key::Backspace,
        (_, KeyModifiers::NONE) => Key::Character(symbol),
        _ if is_alt_graph && !symbol.is_ascii_alphanumeric() => Key::Character(symbol),
        _ => Key::Control(symbol),
    }
}
