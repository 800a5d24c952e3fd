use battleship_game::history::Summary;

use crate::app::input::{Question, ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::listing::{Listing, RowCursor};
use crate::app::message::Inspection;
use crate::app::request::{Destination, GameChoice, Request};

/// The stored games, one to a row.
#[derive(Default)]
pub struct HistoryScreen {
    pub listing: Listing,
    pub cursor: RowCursor,
}

impl HistoryScreen {
    pub fn selected(&self) -> Option<&Summary> {
        self.listing.summaries.get(self.cursor.selected)
    }

    pub fn commands(&self) -> Vec<Entry> {
        let is_finished = self.selected().map(|summary| summary.ending.is_some());
        vec![
            RowCursor::CHOOSE,
            RowCursor::TURN_PAGE.offer_if(self.listing.summaries.len() > 1),
            Entry::new(&[Command::Act], "resume", "Play on, or click")
                .offer_if(is_finished == Some(false)),
            Entry::new(&[Command::Act], "replay", "Replay the game, or click")
                .offer_if(is_finished == Some(true)),
            Entry::REVIEW.offer_if(is_finished == Some(true)),
            Entry::new(&[Command::Delete], "delete", "Delete the game")
                .offer_if(is_finished.is_some()),
            Entry::new(&[Command::Download], "download", "Save the game's record as a file")
                .offer_if(is_finished.is_some()),
            Entry::new(&[Command::OpenFile], "open file", "Play on in a record, or replay it"),
            Entry::new(&[Command::Record], "record", "Open the other tab").spare(),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Act) => self.open(Inspection::Replay),
            ScreenInput::Click(Some(Spot::Row(row))) if row == self.cursor.selected => {
                self.open(Inspection::Replay)
            }
            ScreenInput::Command(Command::Review) => self.open(Inspection::Review),
            ScreenInput::Command(Command::Delete) if self.selected()?.purpose.is_only_attempt() => {
                Some(Request::warn(
                    "The first attempt at a daily challenge stays: it is the one that counts.",
                ))
            }
            ScreenInput::Command(Command::Delete) => Some(Request::Ask(Question::Delete)),
            ScreenInput::Command(Command::Download) => {
                Some(Request::Download(self.selected()?.file.clone()))
            }
            ScreenInput::Command(Command::Record) => Some(Request::Open(Destination::Standings)),
            ScreenInput::Command(Command::OpenFile) => Some(Request::ChooseFile),
            ScreenInput::Confirmed(Question::Delete) => self.delete(),
            _ => {
                self.cursor.update(input, self.listing.summaries.len());
                None
            }
        }
    }

    fn open(&self, inspection: Inspection) -> Option<Request> {
        let Summary { file, ending, .. } = self.selected()?;
        Some(match ending {
            Some(_) => Request::Open(Destination::StoredGame(inspection, file.clone())),
            None => Request::Start(GameChoice::Resumed(Some(file.clone()))),
        })
    }

    fn delete(&mut self) -> Option<Request> {
        let file = self.selected()?.file.clone();
        self.listing.summaries.remove(self.cursor.selected);
        self.cursor.step(0, self.listing.summaries.len());
        Some(Request::Delete(file))
    }
}
