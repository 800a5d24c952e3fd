use battleship_engine::Phase;

use super::Screen;
use crate::app::Context;
use crate::app::message::Event;
use crate::game::DuelGame;

/// A blank screen while two people change seats.
pub struct Handoff {
    game: DuelGame,
}

impl Handoff {
    pub(super) fn new(game: DuelGame) -> Self {
        Self { game }
    }

    pub fn next_phase(&self) -> Phase {
        self.game.phase()
    }

    pub(super) fn update(self, event: &Event, context: &mut Context) -> Screen {
        match event {
            Event::Key(_) | Event::Click(_) => Screen::resume(self.game, context),
            _ => Screen::Handoff(self),
        }
    }
}
