//! Finds the weights that `expert` and `master` play by. See `docs/computer.md`.

mod levelling;
mod training;

use std::error::Error;
use std::{env, fs, io};

use self::levelling::Levelling;
use self::training::Training;

const USAGE: &str = "expected network or balances, a number of rounds, and a file for the weights";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [task, rounds, path] if task == "network" => Ok(train(rounds.parse()?, path)?),
        [task, rounds, path] if task == "balances" => Ok(level(rounds.parse()?, path)?),
        _ => Err(USAGE.into()),
    }
}

/// Trains the network that `expert` shoots with.
fn train(rounds: u16, path: &str) -> io::Result<()> {
    let mut training = Training::new(rounds);
    for round in 1.. {
        fs::write(path, training.export())?;
        let Some(marks) = training.play_round() else { break };
        println!("{round:3}{marks}");
    }
    Ok(())
}

/// Finds the balances that `master` shoots and hides by.
fn level(rounds: u16, path: &str) -> io::Result<()> {
    let mut entries = String::new();
    for mut levelling in Levelling::list() {
        levelling.run(rounds);
        print!("{levelling}");
        entries += &levelling.to_string();
    }
    fs::write(path, format!("[\n{entries}]\n"))
}
