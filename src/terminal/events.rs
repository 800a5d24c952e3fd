//! What the event loop hears, from every thread through one channel.

use crossterm::event::{self, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::keys::list_pressed;
use crate::app::{Gesture, Input, Message};

pub enum Event {
    Message(Message),
    Mouse(Gesture, Position),
    Resized,
    /// A signal asked the process to stop until it is continued.
    #[cfg(unix)]
    Stopping,
    #[cfg(unix)]
    Continued,
}

impl Event {
    pub fn translate(event: event::Event) -> Vec<Self> {
        let wrap = |input| Self::Message(Message::Input(input));
        match event {
            event::Event::Key(key) => list_pressed(key).map(Input::Key).map(wrap).collect(),
            event::Event::Paste(text) => vec![wrap(Input::Paste(text))],
            event::Event::Mouse(mouse) => Vec::from_iter(translate_mouse(mouse)),
            event::Event::Resize(..) => vec![Self::Resized],
            _ => Vec::new(),
        }
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Event> {
    let gesture = match mouse.kind {
        MouseEventKind::Moved | MouseEventKind::Drag(MouseButton::Left) => Gesture::Hover,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    };
    Some(Event::Mouse(gesture, Position::new(mouse.column, mouse.row)))
}
