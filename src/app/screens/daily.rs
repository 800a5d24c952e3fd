use crate::app::message::Inspection;
use crate::app::request::{Request, ScreenInput};
use crate::history::Scorecard;
use crate::keys::{Command, Entry};
use crate::session::SessionState;

/// A daily challenge whose first attempt is over.
pub struct DailyScreen {
    pub scorecard: Scorecard,
    state: SessionState,
}

impl DailyScreen {
    pub fn new(scorecard: Scorecard, state: SessionState) -> Self {
        Self { scorecard, state }
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(&[Command::Rematch], "practise", "Play it again, which does not count"),
            Entry::REPLAY,
            Entry::REVIEW,
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(&self, input: &ScreenInput) -> Option<Request> {
        let inspect = |inspection| Request::InspectGame(inspection, self.state.clone().into());
        match input {
            ScreenInput::Command(Command::Rematch) => {
                Some(Request::PractiseDaily(self.scorecard.date))
            }
            ScreenInput::Command(Command::Replay) => Some(inspect(Inspection::Replay)),
            ScreenInput::Command(Command::Review) => Some(inspect(Inspection::Review)),
            _ => None,
        }
    }
}
