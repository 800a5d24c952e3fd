use super::listing::{Listing, RowCursor};
use crate::app::message::Batch;
use crate::app::request::{Request, ScreenInput};
use crate::history::Standings;
use crate::keys::{Command, Entry};

/// The standings that the stored games add up to.
#[derive(Default)]
pub struct RecordScreen {
    pub listing: Listing,
    pub standings: Standings,
    pub cursor: RowCursor,
}

impl RecordScreen {
    pub fn merge(&mut self, batch: Batch) {
        self.listing.merge(batch);
        self.standings = Standings::tabulate(&self.listing.summaries);
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            RowCursor::CHOOSE,
            RowCursor::TURN_PAGE,
            Entry::new(
                &[Command::Forget],
                "make expert forget",
                "Erase what expert has learned of you",
            ),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        self.cursor.update(input, self.standings.count_rows());
        (*input == ScreenInput::Command(Command::Forget)).then_some(Request::ForgetLessons)
    }
}
