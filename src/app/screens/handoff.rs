use crossterm::event::KeyCode;

use crate::app::request::{Request, ScreenInput};
use crate::keys::Key;
use crate::session::SessionView;

/// A blank screen while two people change seats.
pub struct HandoffScreen {
    /// Between the turns of a fleet battle, a stray key must not show the next player's sea.
    pub needs_enter: bool,
}

impl HandoffScreen {
    pub fn new(view: &SessionView) -> Self {
        Self { needs_enter: view.battle().is_some() && view.placing.is_none() }
    }

    pub(super) fn update(&self, input: &ScreenInput) -> Option<Request> {
        let is_enough = match input {
            ScreenInput::Key(Key::Named(KeyCode::Enter)) | ScreenInput::Click(Some(_)) => true,
            ScreenInput::Key(_) | ScreenInput::Click(None) => !self.needs_enter,
            _ => false,
        };
        is_enough.then_some(Request::TakeSeat)
    }
}
