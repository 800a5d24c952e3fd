//! Runs the arena, and prints its report.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use battleship_engine::{Gunnery, Rules};
use battleship_game::session::Seed;
use serde::Serialize;

use super::scenario;
use crate::arena::{
    self, BattleContest, Contest, ContestResult, Forfeit, Hider, RecordFolder, Stop,
};
use crate::cli::{ArenaArguments, refuse};
use crate::storage::{Home, load_scenarios};

#[derive(Serialize)]
struct ArenaJson<'outcome, Figures> {
    #[serde(flatten)]
    report: &'outcome Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<&'outcome Forfeit>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    interrupted: bool,
}

pub fn run(arguments: &ArenaArguments) -> Result<()> {
    let is_halted = Arc::<AtomicBool>::default();
    #[cfg(unix)]
    halt_on_signals(&is_halted)?;
    match &arguments.scenario {
        Some(scenario) => print(plan_battles(arguments, scenario)?.run(&is_halted)?, arguments),
        None => run_duels(arguments, is_halted),
    }
}

fn plan_battles(arguments: &ArenaArguments, scenario: &Path) -> Result<BattleContest> {
    arguments.rules.check_ruleset(Some(scenario))?;
    let bots =
        arguments.bots.clone().try_into().map_err(|_| refuse("--scenario needs two bots"))?;
    let mut scenarios = load_scenarios(&Home::find()?, &mut Vec::new())?;
    scenario::select(scenario, &mut scenarios)?;
    Ok(BattleContest {
        bots,
        records: open_records(arguments)?,
        patience: Duration::from_secs(arguments.timeout.into()),
        scenario: scenarios.current().clone(),
        turn_limit: arguments.rules.options().turn_limit,
        seed: arguments.seed.unwrap_or_else(|| Seed(rand::random())),
        games: arguments.games,
        threads: arguments.threads,
    })
}

fn run_duels(arguments: &ArenaArguments, is_halted: Arc<AtomicBool>) -> Result<()> {
    let rules = check_rules(arguments)?;
    let contest = Contest {
        bots: arguments.bots.clone(),
        rules,
        seed: arguments.seed.unwrap_or_else(|| Seed(rand::random())),
        games: arguments.games,
        match_length: arguments.match_length,
        hider: Hider::new(arguments.placer.unwrap_or_default(), arguments.pin, rules)
            .map_err(refuse)?,
        threads: arguments.threads,
        patience: Duration::from_secs(arguments.timeout.into()),
        records: open_records(arguments)?,
    };
    print(arena::run(&contest, is_halted)?, arguments)
}

fn open_records(arguments: &ArenaArguments) -> Result<Option<RecordFolder>> {
    arguments.records.as_deref().map(RecordFolder::open).transpose()
}

/// An early stop is a failure, even if nobody reads the figures.
fn print(
    outcome: ContestResult<impl Display + Serialize>,
    arguments: &ArenaArguments,
) -> Result<()> {
    let ContestResult { games, report, stop } = outcome;
    let printed = if arguments.json {
        let forfeit = stop.as_ref().and_then(Stop::forfeit);
        let json =
            ArenaJson { report: &report, forfeit, interrupted: matches!(stop, Some(Stop::Halt)) };
        writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)
    } else if games > 0 {
        writeln!(io::stdout(), "{report}")
    } else {
        Ok(())
    };
    match stop {
        Some(stop) => Err(stop.into()),
        None => Ok(printed?),
    }
}

fn check_rules(arguments: &ArenaArguments) -> Result<Rules, clap::Error> {
    let rules = Rules::new(arguments.rules.check_duel("arena")?).map_err(refuse)?;
    match (arguments.bots.len(), arguments.placer.is_some() || arguments.pin.is_some()) {
        (1, _) if rules.gunnery() == Gunnery::Salvo => {
            Err(refuse("a salvo depends on the shooter's own fleet, so it needs two bots"))
        }
        (1, _) if arguments.records.is_some() => {
            Err(refuse("--records keeps games between two bots"))
        }
        (2, true) => Err(refuse(
            "--placer and --pin are for measuring one bot; two bots place their own fleets",
        )),
        _ => Ok(rules),
    }
}

#[cfg(unix)]
fn halt_on_signals(is_halted: &Arc<AtomicBool>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals =
        [SIGINT, SIGTERM].into_iter().chain((!is_hang_up_ignored()).then_some(SIGHUP));
    signals
        .try_for_each(|signal| signal_hook::flag::register(signal, Arc::clone(is_halted)).map(drop))
}

/// As it is under `nohup`. No safe call tells this, but a child inherits it.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let status = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status();
    status.is_ok_and(|status| status.success())
}
