//! Finds the weights that `expert` and `master` play by. See `docs/computer.md`.

mod levelling;
mod tactics;
mod training;

use std::error::Error;
use std::{env, fs, io};

use self::levelling::Levelling;
use self::tactics::{Tuning, survey};
use self::training::Training;

const USAGE: &str = "\
expected network, balances or tactics, a number of rounds, and a file for the weights; \
or plans or campaign, and a number of games";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [task, rounds, path] if task == "network" => Ok(train(rounds.parse()?, path)?),
        [task, rounds, path] if task == "balances" => Ok(level(rounds.parse()?, path)?),
        [task, rounds, path] if task == "tactics" => Ok(tune(rounds.parse()?, path)?),
        [task, games] if task == "plans" => Ok(survey::try_plans(games.parse()?)?),
        [task, games] if task == "campaign" => Ok(survey::try_campaign(games.parse()?)?),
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

/// Improves the weights that the computer fights a fleet battle by.
fn tune(rounds: u16, path: &str) -> anyhow::Result<()> {
    let mut tuning = Tuning::new()?;
    for round in 0..rounds {
        let mark = tuning.play_round(f32::from(round) / f32::from(rounds));
        println!("{round:3} {mark:+.2}");
        fs::write(path, tuning.export())?;
    }
    Ok(())
}
