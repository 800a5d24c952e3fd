//! Measures one bot, or plays two against each other.

mod battle_report;
mod battles;
mod contest;
mod contestant;
mod entrant;
mod fleet_bot;
mod last_words;
mod placer;
mod process;
pub mod protocol;
mod records;
mod referee;
mod report;
mod seated_bot;
mod stop;
mod tally;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;

pub use self::battles::BattleContest;
pub use self::contest::Contest;
use self::contestant::Contestant;
pub use self::entrant::Entrant;
pub use self::placer::{Hider, Pin, Placer};
pub use self::records::RecordFolder;
use self::referee::Referee;
use self::report::DuelReport;
pub use self::seated_bot::SeatedBot;
pub use self::stop::{ContestResult, Forfeit, Stop};
use self::tally::ArenaTally;

/// What the threads share.
struct Schedule<'arena> {
    contest: &'arena Contest,
    next_match: AtomicU64,
    /// Set by a forfeit, or from outside.
    is_halted: Arc<AtomicBool>,
    progress: ProgressBar,
}

/// Setting `is_halted` stops every bot, and so does a forfeit.
pub fn run(contest: &Contest, is_halted: Arc<AtomicBool>) -> Result<ContestResult<DuelReport>> {
    let progress = ProgressBar::new(contest.games);
    let schedule = Schedule { contest, next_match: AtomicU64::new(0), is_halted, progress };
    let threads = build_threads(contest.threads)?;
    let (tallies, stops): (Vec<_>, Vec<_>) =
        threads.broadcast(|_| schedule.work()).into_iter().unzip();
    schedule.progress.finish_and_clear();
    let unplayed = ArenaTally::new(contest.bots.iter().map(|bot| bot.label.clone()));
    let tally = tallies.into_iter().fold(unplayed, ArenaTally::merge);
    let stop = Stop::find_first(stops);
    Ok(ContestResult { games: tally.games, report: DuelReport::new(&tally, contest), stop })
}

/// One for each core, unless a number is given.
fn build_threads(count: Option<u8>) -> Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build()?)
}

impl Schedule<'_> {
    /// Plays matches until none are left. Each depends only on the seed and its own number.
    fn work(&self) -> (ArenaTally, Option<Stop>) {
        let matches = self.contest.games.div_ceil(self.contest.match_length);
        let numbers = std::iter::repeat_with(|| self.next_match.fetch_add(1, Ordering::Relaxed));
        let mut numbers = numbers.take_while(|&number| number < matches).peekable();
        if numbers.peek().is_none() {
            return (ArenaTally::default(), None);
        }
        let mut referee = match self.admit_bots() {
            Ok(referee) => referee,
            Err(stop) => return (ArenaTally::default(), Some(self.halt(stop))),
        };
        let outcome = numbers.try_for_each(|number| self.play_match(&mut referee, number));
        let stop = outcome.err().map(|stop| self.halt(stop));
        (referee.finish(), stop)
    }

    fn admit_bots(&self) -> Result<Referee, Stop> {
        let Contest { rules, ref bots, ref hider, patience, .. } = *self.contest;
        let admit = |entrant| Contestant::admit(entrant, patience, Arc::clone(&self.is_halted));
        Ok(Referee::new(
            rules,
            bots.iter().map(admit).try_collect()?,
            hider.clone(),
            self.contest.records.clone(),
        ))
    }

    fn play_match(&self, referee: &mut Referee, number: u64) -> Result<(), Stop> {
        let Contest { seed, games, match_length, ref hider, .. } = *self.contest;
        let first_game = number * match_length;
        referee.start_match(seed, number, hider.clone())?;
        for game in first_game..games.min(first_game.saturating_add(match_length)) {
            referee.play_game(game)?;
            self.progress.inc(1);
        }
        Ok(())
    }

    fn halt(&self, stop: Stop) -> Stop {
        self.is_halted.store(true, Ordering::Relaxed);
        stop
    }
}
