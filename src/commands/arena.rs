//! Runs the arena, and prints its report.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use battleship_engine::{Gunnery, Rules};

use crate::arena::{self, Contest, Forfeit};
use crate::cli::{ArenaArguments, refuse};
use crate::session::Seed;

pub fn run(arguments: &ArenaArguments) -> Result<()> {
    let contest = Contest {
        bots: arguments.bots.clone(),
        rules: check_rules(arguments)?,
        seed: arguments.seed.unwrap_or_else(Seed::random),
        games: arguments.games,
        match_length: arguments.match_length,
        placer: arguments.placer.unwrap_or_default(),
        threads: arguments.threads,
        patience: Duration::from_secs(arguments.timeout.into()),
    };
    let is_halted = Arc::<AtomicBool>::default();
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, Arc::clone(&is_halted))?;
    }
    let outcome = arena::run(&contest, is_halted);
    let forfeit = outcome.as_ref().err().and_then(anyhow::Error::downcast_ref::<Forfeit>);
    if let Some(forfeit) = forfeit.filter(|_| arguments.json) {
        let json = serde_json::json!({ "seed": contest.seed.0, "forfeit": forfeit });
        writeln!(io::stdout(), "{json}")?;
    }
    let report = outcome?;
    let text = if arguments.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn check_rules(arguments: &ArenaArguments) -> Result<Rules, clap::Error> {
    let rules = Rules::new(arguments.rules.check_duel("arena")?).map_err(refuse)?;
    match (arguments.bots.len(), arguments.placer) {
        (1, _) if rules.gunnery() == Gunnery::Salvo => {
            Err(refuse("a salvo depends on the shooter's own fleet, so it needs two bots"))
        }
        (1, Some(placer)) => placer.adapt_rules(rules).map(|_| rules).map_err(refuse),
        (_, Some(_)) => {
            Err(refuse("--placer is for measuring one bot; two bots place their own fleets"))
        }
        _ => Ok(rules),
    }
}
