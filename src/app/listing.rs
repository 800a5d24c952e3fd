//! What several screens share: the stored games, and a cursor over rows.

use std::cmp::Reverse;

use battleship_engine::Heading;
use battleship_game::history::{Summary, mark_repeats};
use jiff::civil::Date;

use super::input::{ScreenInput, Spot};
use super::keys::{Command, Entry};

const PAGE: isize = 15;

/// Some of the stored games.
pub struct Batch {
    pub summaries: Vec<Summary>,
    /// How many are still to come.
    pub unread: usize,
    pub today: Date,
}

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
            rank(left).cmp(&rank(right)).then_with(|| right.file.cmp(&left.file))
        });
        self.summaries.dedup_by(|left, right| left.file == right.file);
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

/// The rows follow the finger.
pub fn interpret_list_swipe(direction: Heading) -> Option<Command> {
    (!direction.is_horizontal()).then_some(direction.reverse().into())
}
