//! Tells a person who plays in lines of text that their game can't be saved.

use anyhow::Result;
use battleship_game::wording::stored;

use super::complain;

#[derive(Default)]
pub struct SaveWarning {
    /// Why the latest try failed.
    failure: Option<String>,
}

impl SaveWarning {
    pub fn follow(&mut self, outcome: Result<()>) {
        let failure = outcome.err().map(|error| format!("{error:#}"));
        if let Some(report) = stored::report_saving(self.failure.as_deref(), failure.as_deref()) {
            complain(&report);
        }
        self.failure = failure;
    }

    /// For someone who leaves a game of this command unfinished.
    pub fn explain_resuming(&self, command: &str) -> String {
        match &self.failure {
            Some(cause) => format!("The latest moves are not saved: {cause}."),
            None => format!("The game is saved. Resume it with: battleship {command} --continue"),
        }
    }
}
