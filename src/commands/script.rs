//! The command language: from a file, from a pipe, or typed at a console.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use battleship_script::{Console, Error, Progress};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::{STANDARD_INPUT, name_file};
use crate::text::capitalise;

const GREETING: &str = "The fleet battle. Type help for the commands, and quit or Ctrl-D to leave.";

pub fn run(file: Option<&Path>) -> Result<()> {
    match name_file(file) {
        Some(path) => {
            let name = path.display().to_string();
            let input = File::open(path).with_context(|| format!("cannot read {name}"))?;
            battleship_script::run(input, io::stdout().lock()).map_err(|error| locate(error, &name))
        }
        None if io::stdin().is_terminal() => converse(),
        None => battleship_script::run(io::stdin().lock(), io::stdout().lock())
            .map_err(|error| locate(error, STANDARD_INPUT)),
    }
}

/// An error with the file and the line that it belongs to.
pub fn locate(error: Error, name: &str) -> anyhow::Error {
    match error {
        Error::Fault(fault) => anyhow!("{name}, line {}: {}", fault.line(), fault.explain()),
        Error::Output(error) => anyhow::Error::from(error).context("cannot write the output"),
        error => anyhow::Error::from(error).context(format!("cannot read {name}")),
    }
}

fn converse() -> Result<()> {
    let (mut console, mut editor, mut output) =
        (Console::default(), DefaultEditor::new()?, io::stdout());
    writeln!(output, "{GREETING}")?;
    while let Some(line) = read_line(&mut editor, &console)? {
        match line.trim().to_lowercase().as_str() {
            "help" | "?" => write!(output, "{}", Console::help())?,
            "quit" | "exit" => break,
            _ => match console.run_line(&line, &mut output) {
                Ok(Progress::Won(_)) => return Ok(()),
                Ok(Progress::Continuing) => {}
                Err(error) => explain(error, &mut output)?,
            },
        }
    }
    console.finish(&mut output).or_else(|error| explain(error, &mut output))
}

fn read_line(editor: &mut DefaultEditor, console: &Console) -> Result<Option<String>> {
    let prompt = match console.open_tag() {
        Some(tag) => format!("{tag}> "),
        None => format!("({} next)> ", console.next_tag().trim_matches(['[', ']'])),
    };
    match editor.readline(&prompt) {
        Ok(line) => Ok(editor.add_history_entry(&line).map(|_| Some(line))?),
        Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Some(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(ReadlineError::Eof) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn explain(error: Error, output: &mut impl Write) -> Result<()> {
    match error {
        Error::Fault(fault) => Ok(writeln!(output, "{fault}\n  {}", capitalise(fault.explain()))?),
        error => Err(locate(error, STANDARD_INPUT)),
    }
}
