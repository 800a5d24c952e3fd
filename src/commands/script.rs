//! The command language: from a file, from a pipe, or typed at a console.

mod console;
mod keyboard;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};

use super::{STANDARD_INPUT, name_file};
use crate::storage::locate_fault;

pub fn run(file: Option<&Path>) -> Result<()> {
    match name_file(file) {
        Some(path) => {
            let name = path.display().to_string();
            let input = File::open(path).with_context(|| format!("cannot read {name}"))?;
            battleship_script::run(input, io::stdout().lock())
                .map_err(|error| locate_fault(error, &name))
        }
        None if io::stdin().is_terminal() => console::converse(),
        None => battleship_script::run(io::stdin().lock(), io::stdout().lock())
            .map_err(|error| locate_fault(error, STANDARD_INPUT)),
    }
}
