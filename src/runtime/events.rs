//! Threads that block on the terminal and on signals, and feed one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::app::{Gesture, Input, Message};
use crate::keys::Key;

pub enum Event {
    Message(Message),
    Mouse(Gesture, Position),
    Resized,
    /// The terminal is gone, or a signal asked the program to end.
    Closed,
}

impl From<Key> for Event {
    fn from(key: Key) -> Self {
        Self::Message(Message::Input(Input::Key(key)))
    }
}

pub fn watch_input(sender: &Sender<Event>) {
    let sender = sender.clone();
    thread::spawn(move || {
        let events =
            std::iter::from_fn(|| event::read().ok()).filter_map(|event| translate(&event));
        events.chain([Event::Closed]).try_for_each(|event| sender.send(event).ok())
    });
}

#[cfg(unix)]
pub fn watch_signals(sender: &Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    // A file that outgrows its limit should fail to be written, not end the game.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let (signal_sender, hang_up_sender) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        let translate =
            |signal| if signal == SIGTSTP { Key::Suspend.into() } else { Event::Closed };
        signals.forever().try_for_each(|signal| signal_sender.send(translate(signal)).ok())
    });
    // SIGHUP reaches only the processes that the terminal controls.
    thread::spawn(move || {
        super::terminal::await_hang_up(None).then(|| hang_up_sender.send(Event::Closed).ok())
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_signals(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}

fn translate(event: &event::Event) -> Option<Event> {
    match *event {
        event::Event::Key(key) => Key::from_event(key).map(Event::from),
        event::Event::Mouse(mouse) => translate_mouse(mouse),
        event::Event::Resize(..) => Some(Event::Resized),
        _ => None,
    }
}

fn translate_mouse(mouse: MouseEvent) -> Option<Event> {
    let gesture = match mouse.kind {
        MouseEventKind::Moved => Gesture::Hover,
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    };
    Some(Event::Mouse(gesture, Position::new(mouse.column, mouse.row)))
}
