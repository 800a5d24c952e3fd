//! What the history and the record share: the stored games, and a cursor over rows.

use std::cmp::Reverse;

use crate::app::message::{Batch, Spot};
use crate::app::request::ScreenInput;
use crate::history::{Summary, mark_repeats};
use crate::keys::{Command, Entry};

const PAGE: isize = 15;

#[derive(Default)]
pub struct Listing {
    /// The unfinished games, then the others, newest first.
    pub summaries: Vec<Summary>,
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RowCursor {
    pub selected: usize,
    /// The row that the list is centred on. It does not slide from under the mouse.
    pub focus: usize,
}

impl Listing {
    pub fn merge(&mut self, batch: Batch) {
        self.summaries.extend(batch.summaries);
        let rank = |summary: &Summary| (summary.ending.is_some(), Reverse(summary.played));
        self.summaries.sort_by(|left, right| {
            rank(left)
                .cmp(&rank(right))
                .then_with(|| right.path.as_os_str().cmp(left.path.as_os_str()))
        });
        self.summaries.dedup_by(|left, right| left.path.as_os_str() == right.path.as_os_str());
        mark_repeats(&mut self.summaries);
        self.is_whole = batch.unread == 0;
    }
}

impl RowCursor {
    pub const CHOOSE: Entry = Entry::new(Entry::UP_DOWN, "choose", "Choose a row");
    pub const TURN_PAGE: Entry = Entry::new(Entry::LEFT_RIGHT, "page", "Turn the page");

    pub fn update(&mut self, input: &ScreenInput, rows: usize) {
        match *input {
            ScreenInput::Command(Command::Up) => self.step(-1, rows),
            ScreenInput::Command(Command::Down) => self.step(1, rows),
            ScreenInput::Command(Command::Left) => self.step(-PAGE, rows),
            ScreenInput::Command(Command::Right) => self.step(PAGE, rows),
            ScreenInput::Click(Some(Spot::Row(row))) => self.selected = row,
            _ => {}
        }
    }

    pub fn step(&mut self, distance: isize, rows: usize) {
        self.selected = self.selected.saturating_add_signed(distance).min(rows.saturating_sub(1));
        self.focus = self.selected;
    }
}
