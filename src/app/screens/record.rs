use super::listing::{Listing, RowCursor};
use crate::app::message::Batch;
use crate::app::request::{Request, ScreenInput};
use crate::history::Standing;
use crate::keys::{Command, Entry};
use crate::session::Occupant;
use crate::wording::rules::format_stored_title;

/// The standings that the stored games add up to.
#[derive(Default)]
pub struct RecordScreen {
    pub listing: Listing,
    pub standings: Vec<((String, Occupant), Standing)>,
    pub cursor: RowCursor,
}

impl RecordScreen {
    pub fn merge(&mut self, batch: Batch) {
        self.listing.merge(batch);
        self.standings =
            Vec::from_iter(Standing::tabulate(&self.listing.summaries, format_stored_title));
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
        self.cursor.update(input, self.standings.len());
        (*input == ScreenInput::Command(Command::Forget)).then_some(Request::ForgetLessons)
    }
}
