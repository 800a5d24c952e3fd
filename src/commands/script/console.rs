//! The console at a terminal. It is saved after each line, unless its lines come through a pipe.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use std::path::Path;

use anyhow::{Context, Result};
use battleship_game::console::{ConsoleGame, ConsoleOutput};
use battleship_game::library::JournalFile;
use battleship_game::wording::scripts::locate_fault;
use itertools::Itertools;

use super::keyboard::{Keyboard, Words};
use crate::commands::save_warning::SaveWarning;
use crate::commands::{STANDARD_INPUT, warn};
use crate::storage::{Home, files, open_library};

const LINE_WIDTH: usize = 79;

struct StandardOutput {
    file: Option<JournalFile>,
    warning: SaveWarning,
}

pub fn start() -> Result<()> {
    converse(ConsoleGame::default(), open_own_file()?)
}

pub fn resume_latest() -> Result<()> {
    let file = open_file()?;
    let mut warnings = Vec::new();
    let latest = file.find_latest(&mut warnings);
    warn(warnings);
    let latest = latest.context("there is no unfinished console game to continue")?;
    let is_saving = io::stdin().is_terminal();
    // Another window may have saved again just before the file changed hands.
    let latest = if is_saving { file.claim(latest) } else { latest };
    let game =
        file.read(&latest).with_context(|| format!("cannot continue {}", latest.name.display()))?;
    converse(game, is_saving.then_some(file))
}

/// The script stays as it is.
pub fn play_on_from(script: &Path) -> Result<()> {
    let name = script.file_name().unwrap_or_default().to_string_lossy();
    let restore = || ConsoleGame::restore(&files::read(script, JournalFile::LARGEST)?, &name);
    converse(
        restore().with_context(|| format!("cannot continue {}", script.display()))?,
        open_own_file()?,
    )
}

fn open_own_file() -> Result<Option<JournalFile>> {
    io::stdin().is_terminal().then(open_file).transpose()
}

fn open_file() -> Result<JournalFile> {
    Ok(JournalFile::new(open_library(&Home::find()?).store))
}

fn converse(mut game: ConsoleGame, file: Option<JournalFile>) -> Result<()> {
    let mut keyboard = Keyboard::open()?;
    let mut output = StandardOutput { file, warning: SaveWarning::default() };
    let locate = |error| locate_fault(error, STANDARD_INPUT);
    let mut flow = game.open(&mut output).map_err(locate)?;
    while flow.is_continue() {
        flow = match keyboard.read(&game.build_prompt(), Words(game.list_words()))? {
            Some(text) => game.obey(&text, &mut output),
            None => game.close(&mut output).map(ControlFlow::Break),
        }
        .map_err(locate)?;
    }
    if game.is_under_way() && output.file.is_some() {
        output.say(&output.warning.explain_resuming("script"))?;
    }
    Ok(())
}

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl ConsoleOutput for StandardOutput {
    /// Output that is redirected holds only what the language prints.
    fn say(&mut self, text: &str) -> io::Result<()> {
        let options = textwrap::Options::new(LINE_WIDTH).subsequent_indent("  ");
        let text = text.lines().map(|line| textwrap::fill(line, &options)).join("\n");
        match io::stdout().is_terminal() {
            true => writeln!(io::stdout(), "{text}"),
            false => writeln!(io::stderr(), "{text}"),
        }
    }

    fn save(&mut self, game: &ConsoleGame) {
        if let Some(file) = &mut self.file {
            self.warning.follow(file.save(game));
        }
    }
}
