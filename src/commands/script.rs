//! The command language: from a file, from a pipe, or typed at a console.

mod console;
mod keyboard;

use std::fs::File;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use battleship_game::wording::scripts::locate_fault;

use super::{STANDARD_INPUT, name_file};
use crate::cli::ScriptArguments;

pub fn run(arguments: &ScriptArguments) -> Result<()> {
    match name_file(arguments.file.as_deref()) {
        Some(path) if arguments.resume => console::play_on_from(path),
        None if arguments.resume => console::resume_latest(),
        Some(path) => {
            let name = path.display().to_string();
            let input = File::open(path).with_context(|| format!("cannot read {name}"))?;
            battleship_script::run(input, io::stdout().lock())
                .map_err(|error| locate_fault(error, &name))
        }
        None if io::stdin().is_terminal() => console::start(),
        None => battleship_script::run(io::stdin().lock(), io::stdout().lock())
            .map_err(|error| locate_fault(error, STANDARD_INPUT)),
    }
}
