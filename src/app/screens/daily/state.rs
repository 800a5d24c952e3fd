use battleship_game::history::Scorecard;
use battleship_game::session::SessionState;
use battleship_game::wording::daily;

use crate::app::input::ScreenInput;
use crate::app::keys::{Command, Entry};
use crate::app::message::Inspection;
use crate::app::request::{Destination, GameChoice, Request};
use crate::app::settings::Settings;

/// A daily challenge whose first attempt is over.
pub struct DailyScreen {
    pub scorecard: Scorecard,
    state: SessionState,
    pub has_copied: bool,
}

impl DailyScreen {
    pub fn new(scorecard: Scorecard, state: SessionState) -> Self {
        Self { scorecard, state, has_copied: false }
    }

    pub fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::Copy], "copy", "Copy a few lines to share"),
            Entry::new(&[Command::Rematch], "practise", "Play it again, which does not count"),
            Entry::REPLAY,
            Entry::REVIEW,
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        let inspect =
            |inspection| Request::Open(Destination::Game(inspection, self.state.clone().into()));
        match input {
            ScreenInput::Command(Command::Copy) => {
                self.has_copied = true;
                Some(Request::Copy(
                    daily::share(&self.scorecard, settings.choose_squares()).join("\n"),
                ))
            }
            ScreenInput::Command(Command::Rematch) => {
                Some(Request::Start(GameChoice::DailyPractice(self.scorecard.date)))
            }
            ScreenInput::Command(Command::Replay) => Some(inspect(Inspection::Replay)),
            ScreenInput::Command(Command::Review) => Some(inspect(Inspection::Review)),
            _ => None,
        }
    }
}
