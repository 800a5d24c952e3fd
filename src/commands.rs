//! One thin shell over the crates for each job of the command line.

mod arena;
mod bot;
mod launch;
mod manual;
pub mod odds;
mod plain;
mod play;
mod save_warning;
mod scenario;
mod script;
#[cfg(unix)]
mod signals;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use battleship_game::text::sanitise;
use clap::Parser;

use crate::cli::{Arguments, Job};

const STANDARD_INPUT: &str = "standard input";
const WRONG_COMMAND_LINE: u8 = 2;

/// Does what the command line says.
pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().map_err(|error| match error.use_stderr() {
        true => error.into(),
        false => error.exit(),
    });
    conclude(arguments.and_then(dispatch))
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.job {
        None => play::run(&arguments.play),
        Some(Job::Plain(options)) => plain::run(&options),
        Some(Job::Host(options)) => play::host(&options),
        Some(Job::Join(options)) => play::join(&options),
        Some(Job::Daily(options)) => play::open_daily(&options),
        Some(Job::Campaign(look)) => play::open_campaign(&look),
        Some(Job::Assist(options)) => play::assist(&options),
        Some(Job::Script(options)) => script::run(&options),
        Some(Job::Odds(options)) => odds::run(&options),
        Some(Job::Replay(options)) => play::replay(&options),
        Some(Job::Completions { shell }) => manual::print_completions(shell),
        Some(Job::Man) => manual::print_page(),
        Some(Job::Bot { level }) => bot::run(level),
        Some(Job::Arena(options)) => arena::run(&options),
    }
}

/// Reports a job's failure, if any, and gives the exit status. A closed pipe is no failure.
fn conclude(outcome: anyhow::Result<()>) -> ExitCode {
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
    for warning in warnings {
        complain(&format!("battleship: {warning}"));
    }
}

/// Writes to standard error. If that is closed too, nobody is left to tell.
fn complain(text: &str) {
    text.lines().try_for_each(|line| writeln!(io::stderr(), "{}", sanitise(line))).ok();
}
