//! Gives the browser an entry in its history for each screen, so that Back goes back one.
//!
//! Each entry holds its number. They are added as screens open, since a browser skips any that is added
//! without a key or a tap. Those of screens that were closed in the game stay, to be used again.

use gloo_utils::history;

pub struct BackButton {
    entry: usize,
}

pub enum Journey {
    Back,
    Forward,
    /// A new link to this page has been opened in its tab.
    NewLink,
}

impl BackButton {
    pub fn new() -> Self {
        let entry = read_entry().unwrap_or_default();
        history().replace_state(&(entry as f64).into(), "").ok();
        Self { entry }
    }

    /// `depth` is how many screens lie over the menu.
    pub fn follow(&mut self, depth: usize) {
        while self.entry < depth {
            self.entry += 1;
            history().push_state(&(self.entry as f64).into(), "").ok();
        }
    }

    pub fn find_journey(&mut self) -> Journey {
        let Some(entry) = read_entry() else { return Journey::NewLink };
        if std::mem::replace(&mut self.entry, entry) > entry {
            Journey::Back
        } else {
            Journey::Forward
        }
    }

    /// For whatever was open before the game.
    pub fn leave_page(&self) {
        history().go_with_delta(-1 - self.entry as i32).ok();
    }
}

fn read_entry() -> Option<usize> {
    Some(history().state().ok()?.as_f64()? as usize)
}
