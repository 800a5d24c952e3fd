//! The stored games, as a list or as the standings that they add up to.

use std::cmp::Reverse;

use super::{Replay, Review, Screen};
use crate::app::message::Event;
use crate::app::{Command, Context, Entry, Errand, Overlay, Question, Spot};
use crate::game::{Game, Standing, Summary};

const PAGE: isize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    History,
    Record,
}

pub struct Archive {
    pub page: Page,
    /// The unfinished games, then the others, newest first.
    pub summaries: Vec<Summary>,
    /// How many records are still being read, once that is known.
    pub unread: Option<usize>,
    pub selected: usize,
    /// The row that the list is centred on. It does not slide from under the mouse.
    pub focus: usize,
    wants_review: bool,
}

impl Archive {
    pub(super) fn new(page: Page, context: &mut Context) -> Self {
        context.await_errand(Errand::ListGames);
        Self {
            page,
            summaries: Vec::new(),
            unread: None,
            selected: 0,
            focus: 0,
            wants_review: false,
        }
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let mut table = vec![
            Entry::new(Entry::UP_DOWN, "choose", "Choose a row"),
            Entry::new(Entry::LEFT_RIGHT, "page", "Turn the page"),
        ];
        match (self.page, self.summaries.get(self.selected)) {
            (Page::Record, _) => table.push(Entry::new(
                &[Command::Forget],
                "make expert forget",
                "Erase what expert has learned of you",
            )),
            (Page::History, None) => {}
            (Page::History, Some(summary)) => {
                table.extend(match summary.ending {
                    None => vec![Entry::new(&[Command::Act], "resume", "Play on, or click")],
                    Some(_) => vec![
                        Entry::new(&[Command::Act], "replay", "Replay the game, or click"),
                        Entry::REVIEW,
                    ],
                });
                table.push(Entry::new(&[Command::Delete], "delete", "Delete the game"));
            }
        }
        table.push(Entry::MENU);
        table
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> Screen {
        match event {
            Event::Listed { summaries, unread } => self.merge(summaries, unread),
            Event::Opened(Game::Duel(game)) if self.wants_review => {
                return Screen::Review(Review::new(game, Screen::Archive(self)));
            }
            Event::Opened(_) if self.wants_review => context.warn("Only a duel can be reviewed."),
            Event::Opened(game) => return Screen::Replay(Replay::new(game, Screen::Archive(self))),
            Event::Command(Command::Up) => self.step(-1),
            Event::Command(Command::Down) => self.step(1),
            Event::Command(Command::Left) => self.step(-PAGE),
            Event::Command(Command::Right) => self.step(PAGE),
            Event::Command(command @ (Command::Act | Command::Review)) => {
                self.open(command, context)
            }
            Event::Click(Some(Spot::Row(row)))
                if row == self.selected && self.page == Page::History =>
            {
                self.open(Command::Act, context)
            }
            Event::Click(Some(Spot::Row(row))) => self.selected = row,
            Event::Command(Command::Delete) => {
                context.overlay = Some(Overlay::Question(Question::Delete))
            }
            Event::Confirmed(Question::Delete) => self.delete(context),
            Event::Command(Command::Forget) => context.forget_lessons(),
            _ => {}
        }
        Screen::Archive(self)
    }

    fn merge(&mut self, summaries: Vec<Summary>, unread: usize) {
        self.summaries.extend(summaries);
        let rank = |summary: &Summary| (summary.ending.is_some(), Reverse(summary.played));
        self.summaries.sort_by(|left, right| {
            rank(left)
                .cmp(&rank(right))
                .then_with(|| right.path.as_os_str().cmp(left.path.as_os_str()))
        });
        self.summaries.dedup_by(|left, right| left.path.as_os_str() == right.path.as_os_str());
        self.unread = Some(unread);
    }

    fn step(&mut self, rows: isize) {
        let count = match self.page {
            Page::History => self.summaries.len(),
            Page::Record => Standing::tabulate(&self.summaries).len(),
        };
        self.selected = self.selected.saturating_add_signed(rows).min(count.saturating_sub(1));
        self.focus = self.selected;
    }

    fn open(&mut self, command: Command, context: &mut Context) {
        self.wants_review = command == Command::Review;
        if let Some(Summary { path, ending, .. }) = self.summaries.get(self.selected).cloned() {
            context.await_errand(if ending.is_some() {
                Errand::Open(path)
            } else {
                Errand::Resume(Some(path))
            });
        }
    }

    fn delete(&mut self, context: &mut Context) {
        if self.selected < self.summaries.len() {
            context.send(Errand::Delete(self.summaries.remove(self.selected).path));

            self.step(0);
        }
    }
}
