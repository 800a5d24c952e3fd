use battleship_engine::{Chart, Player};

use super::Screen;
use crate::app::message::Event;
use crate::app::{Command, Entry, Spot};
use crate::game::{Analysis, DuelGame, find_costliest};

/// A duel's shots, each beside the best that there was.
pub struct Review {
    pub game: Box<DuelGame>,
    pub shooter: Player,
    pub analysis: Analysis,
    pub selected: usize,
    back: Box<Screen>,
}

impl Review {
    pub(super) fn new(game: Box<DuelGame>, back: Screen) -> Self {
        Self {
            analysis: Analysis::new(game.view(), Player::One),
            game,
            shooter: Player::One,
            selected: 0,
            back: Box::new(back),
        }
    }

    pub(super) fn wanted_chart(&self) -> Option<&Chart> {
        self.analysis.find_pending(self.selected)
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(Entry::LEFT_RIGHT, "shot", "Go to another shot, or click on the chart"),
            Entry::new(&[Command::Act], "costliest", "Go to the next of the costliest shots"),
            Entry::new(&[Command::SwitchPlayer], "other player", "Review the other player's shots"),
            Entry::BACK,
        ]
    }

    pub(super) fn update(mut self, event: &Event) -> Screen {
        match *event {
            Event::Command(Command::Back) => return *self.back,
            Event::Counted(ref chart, ref odds) => self.analysis.accept(chart, odds),
            Event::Command(Command::Left | Command::Up) => {
                self.select(self.selected.saturating_sub(1))
            }
            Event::Command(Command::Right | Command::Down) => self.select(self.selected + 1),
            Event::Click(Some(Spot::Row(shot))) => self.select(shot),
            Event::Command(Command::Act) if let Some(verdicts) = self.analysis.conclude() => {
                self.selected = crate::choice::cycle(&find_costliest(&verdicts), self.selected, 1);
            }
            Event::Command(Command::SwitchPlayer) => {
                self.shooter = self.shooter.opponent();
                self.analysis = Analysis::new(self.game.view(), self.shooter);
                self.select(self.selected);
            }
            _ => {}
        }
        Screen::Review(self)
    }

    fn select(&mut self, shot: usize) {
        self.selected = shot.min(self.analysis.moments.len().saturating_sub(1));
    }
}
