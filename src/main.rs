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

use crate::cli::{Arguments, Job};

/// Musl's own allocator makes threads wait for each other, and a long history take seconds to read.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().map_err(|error| match error.use_stderr() {
        true => error.into(),
        false => error.exit(),
    });
    commands::conclude(arguments.and_then(run))
}

fn run(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.job {
        None => commands::play::run(&arguments.play),
        Some(Job::Plain(options)) => commands::plain::run(&options),
        Some(Job::Host(options)) => commands::play::host(&options),
        Some(Job::Join(options)) => commands::play::join(&options),
        Some(Job::Daily(options)) => commands::play::open_daily(&options),
        Some(Job::Assist(options)) => commands::play::assist(&options),
        Some(Job::Script { file }) => commands::script::run(file.as_deref()),
        Some(Job::Odds(options)) => commands::odds::run(&options),
        Some(Job::Replay(options)) => commands::play::replay(&options),
        Some(Job::Completions { shell }) => commands::manual::print_completions(shell),
        Some(Job::Man) => commands::manual::print_page(),
        Some(Job::Bot { level }) => commands::bot::run(level),
        Some(Job::Arena(options)) => commands::arena::run(&options),
    }
}
