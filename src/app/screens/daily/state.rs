use battleship_game::history::Scorecard;
use battleship_game::session::SessionState;

use crate::app::input::ScreenInput;
use crate::app::keys::{Command, Entry};
use crate::app::message::Inspection;
use crate::app::request::{Destination, GameChoice, Request};

/// A daily challenge whose first attempt is over.
pub struct DailyScreen {
    pub scorecard: Scorecard,
    state: SessionState,
}

impl DailyScreen {
    pub fn new(scorecard: Scorecard, state: SessionState) -> Self {
        Self { scorecard, state }
    }

    pub fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::Rematch], "practise", "Play it again, which does not count"),
            Entry::REPLAY,
            Entry::REVIEW,
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&self, input: &ScreenInput) -> Option<Request> {
        let inspect =
            |inspection| Request::Open(Destination::Game(inspection, self.state.clone().into()));
        match input {
            ScreenInput::Command(Command::Rematch) => {
                Some(Request::Start(GameChoice::DailyPractice(self.scorecard.date)))
            }
            ScreenInput::Command(Command::Replay) => Some(inspect(Inspection::Replay)),
            ScreenInput::Command(Command::Review) => Some(inspect(Inspection::Review)),
            _ => None,
        }
    }
}
