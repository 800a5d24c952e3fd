//! The browser's keys as the game's own.

use battleship::app::Model;
use battleship::app::keys::Key;
use gloo_utils::document;
use itertools::Itertools;
use web_sys::KeyboardEvent;

use crate::editor::Editor;
use crate::events::{Event, listen};

pub fn watch() {
    listen(&document(), "keydown", |event: &KeyboardEvent| Some(Event::Key(event.clone())))
        .forget();
}

/// `None` for a key that is left to the browser or to the editor. Tab leads out of the page unless the
/// screen has a use for it.
pub fn claim(event: &KeyboardEvent, model: &Model, editor: &Editor) -> Option<Key> {
    let key = identify(event).filter(|&key| match key {
        Key::Tab | Key::BackTab => model.obeys(key),
        Key::Enter | Key::Escape | Key::Up | Key::Down => true,
        _ => !editor.has_focus(),
    })?;
    event.prevent_default();
    Some(key)
}

/// Windows reports AltGr as Ctrl and Alt.
fn identify(event: &KeyboardEvent) -> Option<Key> {
    let is_shortcut = event.meta_key() || event.ctrl_key() || event.alt_key();
    if event.is_composing() || (is_shortcut && !event.get_modifier_state("AltGraph")) {
        return None;
    }
    let name = event.key();
    if let Ok(symbol) = name.chars().exactly_one() {
        return Some(Key::Character(symbol));
    }
    match name.trim_start_matches("Arrow") {
        "Escape" => Some(Key::Escape),
        "Tab" if event.shift_key() => Some(Key::BackTab),
        name => {
            Key::from_name(name).filter(|key| !matches!(key, Key::Character(_) | Key::Function(_)))
        }
    }
}
