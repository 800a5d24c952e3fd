//! A console game that is saved after each line, unless its lines come through a pipe.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use battleship_script::{Console, Progress};

use crate::commands::save_warning::SaveWarning;
use crate::commands::warn;
use crate::storage::{Home, JournalFile, files, list_journals, locate_fault, read_journal};

pub struct SavedConsole {
    pub console: Console,
    progress: Progress,
    file: Option<JournalFile>,
    /// How much of the journal is on disk.
    saved_length: usize,
    warning: SaveWarning,
}

impl SavedConsole {
    pub fn start() -> Result<Self> {
        let home = io::stdin().is_terminal().then(Home::locate).transpose()?;
        let (console, saved_length, warning) = Default::default();
        let file = home.as_ref().map(JournalFile::new);
        Ok(Self { console, progress: Progress::Continuing, file, saved_length, warning })
    }

    pub fn resume_latest() -> Result<Self> {
        let resume = |path: &PathBuf| {
            restore(path).map_err(|error| warn([files::quarantine(path, &error)])).ok()
        };
        let path = list_journals(&Home::locate()?).into_iter().find(|path| resume(path).is_some());
        let path = path.context("there is no unfinished console game to continue")?;
        let game = Self::start()?;
        // Another window may have saved again just before the file changed hands.
        let path = game.file.iter().fold(path, |path, file| file.claim(path));
        game.play_on_from(&path)
    }

    /// The script stays as it is.
    pub fn play_on_from(self, script: &Path) -> Result<Self> {
        let console =
            restore(script).with_context(|| format!("cannot continue {}", script.display()))?;
        Ok(Self { console, ..self })
    }

    /// A game that has been won leaves no file.
    pub fn save(&mut self, progress: Progress) {
        self.progress = progress;
        let (Some(file), journal) = (&self.file, self.console.journal()) else { return };
        let outcome = match progress {
            Progress::Won(_) => file.delete(),
            Progress::Continuing if journal.len() == self.saved_length => return,
            Progress::Continuing => file.save(journal),
        };
        if outcome.is_ok() {
            self.saved_length = journal.len();
        }
        self.warning.follow(outcome);
    }

    /// For work that would otherwise save many times in a row.
    pub fn save_once_after<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let file = self.file.take();
        let outcome = work(self);
        self.file = file;
        self.save(self.progress);
        outcome
    }

    /// `None` if there is nothing to come back to.
    pub fn explain_resuming(&self) -> Option<String> {
        let is_open = self.progress == Progress::Continuing && !self.console.journal().is_empty();
        (is_open && self.file.is_some()).then(|| self.warning.explain_resuming("script"))
    }
}

fn restore(script: &Path) -> Result<Console> {
    let mut console = Console::default();
    let text = read_journal(script)?;
    let outcome = console.run_line(&text, &mut io::sink());
    let name = script.file_name().unwrap_or_default().to_string_lossy();
    let progress = outcome.map_err(|error| locate_fault(error, &name))?;
    ensure!(progress == Progress::Continuing, "its game is over");
    console.take_outcomes();
    Ok(console)
}
