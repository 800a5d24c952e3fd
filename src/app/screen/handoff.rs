use battleship_engine::Phase;
use crossterm::event::KeyCode;

use super::Screen;
use crate::app::Key;
use crate::app::message::Event;

/// A blank screen while two people change seats.
pub struct Handoff {
    pub next_phase: Phase,
    next: Box<Screen>,
}

impl Handoff {
    pub(super) fn new(next_phase: Phase, next: Screen) -> Self {
        Self { next_phase, next: Box::new(next) }
    }

    /// Between the turns of a fleet battle, a stray key must not show the next player's sea.
    pub fn needs_enter(&self) -> bool {
        matches!(*self.next, Screen::Command(_))
    }

    pub(super) fn update(self, event: &Event) -> Screen {
        match event {
            Event::Key(Key::Named(KeyCode::Enter)) | Event::Click(Some(_)) => *self.next,
            Event::Key(_) | Event::Click(None) if !self.needs_enter() => *self.next,
            _ => Screen::Handoff(self),
        }
    }
}
