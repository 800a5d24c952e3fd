use battleship_engine::{Phase, Player};
use battleship_game::session::SessionView;
use battleship_game::wording::{self, players};

use crate::app::input::ScreenInput;
use crate::app::keys::Key;
use crate::app::request::{GameRequest, Request};

/// A blank screen while two people change seats.
pub struct HandoffScreen {
    /// Who is wanted at the keyboard.
    pub call: String,
    /// Between the turns of a fleet battle, a stray key must not show the next player's sea.
    pub needs_enter: bool,
}

impl HandoffScreen {
    pub fn new(view: &SessionView) -> Self {
        let call = match view.phase {
            Phase::Placing(Player::Two) => wording::NEXT_PLACEMENT.to_owned(),
            _ => players::announce_turn(&view.seats, view.viewer),
        };
        Self { call, needs_enter: view.battle().is_some() && view.placing.is_none() }
    }

    pub fn update(&self, input: &ScreenInput) -> Option<Request> {
        let is_enough = match input {
            ScreenInput::Key(Key::Enter) | ScreenInput::Click(Some(_)) => true,
            ScreenInput::Key(_) | ScreenInput::Click(None) => !self.needs_enter,
            _ => false,
        };
        is_enough.then_some(Request::Game(GameRequest::TakeSeat))
    }
}
