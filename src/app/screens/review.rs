use battleship_engine::{Chart, Player};

use crate::app::message::Spot;
use crate::app::request::ScreenInput;
use crate::choice::cycle;
use crate::history::{Analysis, find_costliest};
use crate::keys::{Command, Entry};
use crate::session::SessionView;

/// A duel's shots, each beside the best that there was.
pub struct ReviewScreen {
    pub view: SessionView,
    pub shooter: Player,
    pub analysis: Analysis,
    pub selected: usize,
}

impl ReviewScreen {
    /// `None` unless the game is a duel.
    pub fn new(view: SessionView) -> Option<Self> {
        let shooter = view.seats.first_person();
        Some(Self { analysis: Analysis::new(view.duel()?, shooter), view, shooter, selected: 0 })
    }

    pub fn wanted_chart(&self) -> Option<&Chart> {
        self.analysis.find_pending(self.selected)
    }

    pub(super) fn commands() -> Vec<Entry> {
        vec![
            Entry::new(Entry::LEFT_RIGHT, "shot", "Go to another shot, or click on the chart"),
            Entry::new(&[Command::Act], "costliest", "Go to the next of the costliest shots"),
            Entry::new(&[Command::SwitchPlayer], "other player", "Review the other player's shots"),
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(&mut self, input: &ScreenInput) {
        match *input {
            ScreenInput::Command(Command::Left | Command::Up) => {
                self.select(self.selected.saturating_sub(1))
            }
            ScreenInput::Command(Command::Right | Command::Down) => self.select(self.selected + 1),
            ScreenInput::Click(Some(Spot::Row(shot))) => self.select(shot),
            ScreenInput::Command(Command::Act) if let Some(ratings) = self.analysis.conclude() => {
                self.selected = cycle(&find_costliest(&ratings), self.selected, 1);
            }
            ScreenInput::Command(Command::SwitchPlayer) if let Some(duel) = self.view.duel() => {
                self.shooter = self.shooter.opponent();
                self.analysis = Analysis::new(duel, self.shooter);
                self.select(self.selected);
            }
            _ => {}
        }
    }

    fn select(&mut self, shot: usize) {
        self.selected = shot.min(self.analysis.moments.len().saturating_sub(1));
    }
}
