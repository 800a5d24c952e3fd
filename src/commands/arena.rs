//! Measures one bot, or plays two against each other.

mod contestant;
mod placer;
mod process;
mod referee;
mod report;
mod tally;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use battleship_engine::{Gunnery, Rules};
use indicatif::ProgressBar;
use itertools::Itertools;

pub use self::contestant::Entrant;
use self::contestant::{Contestant, Stop};
pub use self::placer::Placer;
use self::referee::Referee;
use self::report::Report;
use self::tally::Tally;
use crate::cli::{ArenaArguments, refuse};
use crate::game::Seed;

/// What the threads share.
struct Schedule<'arena> {
    arguments: &'arena ArenaArguments,
    rules: Rules,
    seed: Seed,
    next_match: AtomicU64,
    /// Set by a forfeit or a signal.
    is_halted: Arc<AtomicBool>,
    progress: ProgressBar,
}

pub fn run(arguments: &ArenaArguments) -> Result<()> {
    let schedule = Schedule {
        arguments,
        rules: check_rules(arguments)?,
        seed: arguments.seed.unwrap_or_else(Seed::random),
        next_match: AtomicU64::new(0),
        is_halted: Arc::default(),
        progress: ProgressBar::new(arguments.games),
    };
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, Arc::clone(&schedule.is_halted))?;
    }
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.map_or(0, usize::from))
        .build()?;
    let (tallies, stops): (Vec<Tally>, Vec<Stop>) =
        threads.broadcast(|_| schedule.work()).into_iter().partition_result();
    schedule.progress.finish_and_clear();
    if let Some(forfeit) =
        stops.into_iter().filter_map(Stop::into_forfeit).min_by_key(|forfeit| forfeit.game)
    {
        if arguments.json {
            writeln!(
                io::stdout(),
                "{}",
                serde_json::json!({ "seed": schedule.seed.0, "forfeit": forfeit })
            )?;
        }
        bail!(forfeit);
    }
    ensure!(!schedule.is_halted.load(Ordering::Relaxed), "interrupted");
    let report = Report::new(
        &tallies.into_iter().fold(Tally::default(), Tally::merge),
        arguments,
        schedule.rules,
        schedule.seed,
    );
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

impl Schedule<'_> {
    /// Plays matches until none are left. Each depends only on the seed and its own number.
    fn work(&self) -> Result<Tally, Stop> {
        let outcome = self.play_matches();
        self.is_halted.fetch_or(outcome.is_err(), Ordering::Relaxed);
        outcome
    }

    fn play_matches(&self) -> Result<Tally, Stop> {
        let ArenaArguments { games, match_length, .. } = *self.arguments;
        let numbers = std::iter::repeat_with(|| self.next_match.fetch_add(1, Ordering::Relaxed));
        let mut numbers =
            numbers.take_while(|&number| number < games.div_ceil(match_length)).peekable();
        if numbers.peek().is_none() {
            return Ok(Tally::default());
        }
        let patience = Duration::from_secs(self.arguments.timeout.into());
        let admit = |entrant| Contestant::admit(entrant, patience, Arc::clone(&self.is_halted));
        let contestants = self.arguments.bots.iter().map(admit).try_collect()?;
        let mut referee =
            Referee::new(self.rules, contestants, self.arguments.placer.unwrap_or_default());
        for number in numbers {
            let first_game = number * match_length;
            referee.start_match(self.seed, number)?;
            for game in first_game..games.min(first_game.saturating_add(match_length)) {
                referee.play_game(game)?;
                self.progress.inc(1);
            }
        }
        Ok(referee.finish())
    }
}
