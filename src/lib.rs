//! Battleship for the terminal.

mod app;
mod arena;
mod assistant;
mod choice;
mod cli;
mod commands;
mod environment;
mod history;
mod keys;
mod notation;
mod protocol;
mod record;
mod runtime;
mod session;
mod settings;
mod sound;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod theme;
mod view;
mod wording;

use std::process::ExitCode;

use clap::Parser;

pub use crate::commands::odds::WrittenBoard;
pub use crate::record::Record;

use crate::cli::{Arguments, Job};

/// Does what the command line says.
pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().map_err(|error| match error.use_stderr() {
        true => error.into(),
        false => error.exit(),
    });
    commands::conclude(arguments.and_then(dispatch))
}

fn dispatch(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.job {
        None => commands::play::run(&arguments.play),
        Some(Job::Plain(options)) => commands::plain::run(&options),
        Some(Job::Host(options)) => commands::play::host(&options),
        Some(Job::Join(options)) => commands::play::join(&options),
        Some(Job::Daily(options)) => commands::play::open_daily(&options),
        Some(Job::Assist(options)) => commands::play::assist(&options),
        Some(Job::Script(options)) => commands::script::run(&options),
        Some(Job::Odds(options)) => commands::odds::run(&options),
        Some(Job::Replay(options)) => commands::play::replay(&options),
        Some(Job::Completions { shell }) => commands::manual::print_completions(shell),
        Some(Job::Man) => commands::manual::print_page(),
        Some(Job::Bot { level }) => commands::bot::run(level),
        Some(Job::Arena(options)) => commands::arena::run(&options),
    }
}
