//! Measures one bot, or plays two against each other.

mod battles;
mod contest;
mod contestant;
mod placer;
mod process;
mod quote;
mod referee;
mod report;
mod tally;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;

pub use self::battles::BattleContest;
pub use self::contest::Contest;
use self::contestant::{Contestant, Stop};
pub use self::contestant::{Entrant, Forfeit};
pub use self::placer::{Hider, Pin, Placer};
use self::referee::Referee;
use self::report::Report;
use self::tally::Tally;

/// What the threads share.
struct Schedule<'arena> {
    contest: &'arena Contest,
    next_match: AtomicU64,
    /// Set by a forfeit, or from outside.
    is_halted: Arc<AtomicBool>,
    progress: ProgressBar,
}

/// Fails with a [`Forfeit`] if a bot misbehaves. Setting `is_halted` stops every bot.
pub fn run(contest: &Contest, is_halted: Arc<AtomicBool>) -> Result<Report> {
    let progress = ProgressBar::new(contest.games);
    let schedule = Schedule { contest, next_match: AtomicU64::new(0), is_halted, progress };
    let threads = build_threads(contest.threads)?;
    let (tallies, stops): (Vec<Tally>, Vec<Stop>) =
        threads.broadcast(|_| schedule.work()).into_iter().partition_result();
    schedule.progress.finish_and_clear();
    if let Some(forfeit) =
        stops.into_iter().filter_map(Stop::into_forfeit).min_by_key(|forfeit| forfeit.game)
    {
        bail!(forfeit);
    }
    ensure!(!schedule.is_halted.load(Ordering::Relaxed), "interrupted");
    Ok(Report::new(&tallies.into_iter().fold(Tally::default(), Tally::merge), contest))
}

/// One for each core, unless a number is given.
fn build_threads(count: Option<u8>) -> Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build()?)
}

impl Schedule<'_> {
    /// Plays matches until none are left. Each depends only on the seed and its own number.
    fn work(&self) -> Result<Tally, Stop> {
        let outcome = self.play_matches();
        self.is_halted.fetch_or(outcome.is_err(), Ordering::Relaxed);
        outcome
    }

    fn play_matches(&self) -> Result<Tally, Stop> {
        let Contest { rules, seed, games, match_length, ref hider, patience, .. } = *self.contest;
        let numbers = std::iter::repeat_with(|| self.next_match.fetch_add(1, Ordering::Relaxed));
        let mut numbers =
            numbers.take_while(|&number| number < games.div_ceil(match_length)).peekable();
        if numbers.peek().is_none() {
            return Ok(Tally::default());
        }
        let admit = |entrant| Contestant::admit(entrant, patience, Arc::clone(&self.is_halted));
        let contestants = self.contest.bots.iter().map(admit).try_collect()?;
        let mut referee = Referee::new(rules, contestants, hider.clone());
        for number in numbers {
            let first_game = number * match_length;
            referee.start_match(seed, number, hider.clone())?;
            for game in first_game..games.min(first_game.saturating_add(match_length)) {
                referee.play_game(game)?;
                self.progress.inc(1);
            }
        }
        Ok(referee.finish())
    }
}
