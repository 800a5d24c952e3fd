//! One thin shell over the crates for each job of the command line.

pub mod arena;
pub mod bot;
pub mod manual;
pub mod odds;
pub mod plain;
pub mod play;
mod save_warning;
mod scenario;
pub mod script;
#[cfg(unix)]
mod signals;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::text::sanitise;

const STANDARD_INPUT: &str = "standard input";
const WRONG_COMMAND_LINE: u8 = 2;

/// Reports a job's failure, if any, and gives the exit status. A closed pipe is no failure.
pub fn conclude(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if error.is::<clap::Error>() {
        complain(&error.to_string());
        return ExitCode::from(WRONG_COMMAND_LINE);
    }
    complain(&format!("battleship: {error:#}"));
    ExitCode::FAILURE
}

/// The file that an argument names, unless it stands for standard input.
fn name_file(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|&path| path != Path::new("-"))
}

fn warn(warnings: impl IntoIterator<Item = impl Display>) {
    warnings.into_iter().for_each(|warning| complain(&format!("battleship: {warning}")));
}

/// Writes to standard error. If that is closed too, nobody is left to tell.
fn complain(text: &str) {
    text.lines().try_for_each(|line| writeln!(io::stderr(), "{}", sanitise(line))).ok();
}
