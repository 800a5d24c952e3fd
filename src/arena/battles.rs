//! Fleet battles between two bots, played as they are on the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use battleship_engine::{Battle, ByPlayer, Ending, Logkeeper, Player, TurnLimit};
use battleship_game::session::{Game, Occupant, Scenario, Seats, Seed, SessionState, Stream};
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::Rng;

use super::battle_report::{BattleReport, BattleTally, Course, TURNS_EACH};
use super::contestant::Contestant;
use super::entrant::Entrant;
use super::fleet_bot::FleetBot;
use super::protocol::GameResult;
use super::stop::{ContestResult, Stop};
use crate::arena::RecordFolder;

pub struct BattleContest {
    pub bots: [Entrant; 2],
    pub scenario: Scenario,
    pub turn_limit: TurnLimit,
    pub seed: Seed,
    pub games: u64,
    /// One for each core, unless given.
    pub threads: Option<u8>,
    pub patience: Duration,
    pub records: Option<RecordFolder>,
}

/// One thread's share of a contest.
struct Table<'contest> {
    contest: &'contest BattleContest,
    /// For each bot that is no level.
    programs: Vec<Option<FleetBot>>,
    tally: BattleTally,
}

impl BattleContest {
    /// Setting `is_halted` ends it after the games in progress, and so does a forfeit.
    pub fn run(&self, is_halted: &Arc<AtomicBool>) -> Result<ContestResult<BattleReport>> {
        let progress = ProgressBar::new(self.games);
        let next_game = AtomicU64::new(0);
        let work = |_: rayon::BroadcastContext| {
            let mut table =
                Table { contest: self, programs: Vec::new(), tally: self.start_tally() };
            let numbers = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
            let mut numbers = numbers
                .take_while(|&number| number < self.games && !is_halted.load(Ordering::Relaxed));
            let outcome = numbers
                .try_for_each(|number| table.play(number, is_halted).map(|()| progress.inc(1)));
            is_halted.fetch_or(outcome.is_err(), Ordering::Relaxed);
            (table.tally, outcome.err())
        };
        let (tallies, stops): (Vec<_>, Vec<_>) =
            super::build_threads(self.threads)?.broadcast(work).into_iter().unzip();
        progress.finish_and_clear();
        let tally = tallies.into_iter().fold(self.start_tally(), BattleTally::merge);
        let games = tally.bots.games;
        let stop = Stop::find_first(stops).or((games < self.games).then_some(Stop::Halt));
        Ok(ContestResult {
            games,
            report: BattleReport::new(tally, &self.scenario.name, self.seed),
            stop,
        })
    }

    fn start_tally(&self) -> BattleTally {
        BattleTally::new(self.bots.iter().map(|bot| bot.label.clone()))
    }

    /// A generated map is played once from each side.
    fn set_up(&self, number: u64, entrants: ByPlayer<usize>) -> SessionState {
        let draw_seed =
            |stream, number: u64| Seed(self.seed.open_stream(stream, number as usize).next_u64());
        let seat = |player: Player| {
            self.bots[entrants[player]].level().map_or(Occupant::Person, Occupant::Computer)
        };
        let scenario = self.scenario.settle(draw_seed(Stream::Map, number / 2));
        let seed = draw_seed(Stream::ArenaMatch, number);
        SessionState::for_battle(
            &scenario,
            self.turn_limit,
            Seats::new(ByPlayer::from_fn(seat)),
            seed,
        )
        .expect("a scenario's zones are checked when it is loaded")
    }
}

impl Table<'_> {
    /// The bots change sides with each game.
    fn play(&mut self, number: u64, is_halted: &Arc<AtomicBool>) -> Result<(), Stop> {
        if self.programs.is_empty() {
            self.admit_programs(is_halted)?;
        }
        let entrants = ByPlayer::new(number as usize % 2, (number as usize + 1) % 2);
        let mut state = self.contest.set_up(number, entrants);
        for player in Player::BOTH {
            if let Some(program) = &mut self.programs[entrants[player]] {
                program.0.game = number;
                let seed = state.seed.for_seat(player);
                program.start_battle(
                    open(&mut state),
                    player,
                    Seed(seed.open_stream(Stream::ArenaMatch, 0).next_u64()),
                )?;
            }
        }
        let course = self.play_out(&mut state, entrants)?;
        let battle = open(&mut state);
        self.tally.add(battle, &course, entrants);
        let winner = battle.phase().ending().and_then(Ending::winner);
        for player in Player::BOTH {
            let result = GameResult::new(winner, player);
            self.programs[entrants[player]]
                .iter_mut()
                .try_for_each(|program| program.end_battle(result))?;
        }
        let names = ByPlayer::from_fn(|player| self.contest.bots[entrants[player]].label.as_str());
        self.contest
            .records
            .as_ref()
            .map_or(Ok(()), |records| records.write(number, state.game, names))
    }

    fn play_out(
        &mut self,
        state: &mut SessionState,
        entrants: ByPlayer<usize>,
    ) -> Result<Course, Stop> {
        let mut logkeeper = Logkeeper::default();
        let mut course = Course::default();
        while let Some(player) =
            state.game.phase().actor().filter(|_| open(state).turns_played() < 2 * TURNS_EACH)
        {
            let seed = state.seed.for_seat(player);
            let start = Instant::now();
            match &mut self.programs[entrants[player]] {
                Some(program) => program.make_move(open(state), player, seed)?,
                None => drop(
                    state
                        .play_computer_move(&mut logkeeper)
                        .expect("the computer's moves are legal"),
                ),
            }
            self.tally.bots.scores[entrants[player]].add_move(start.elapsed());
            course.follow(open(state));
        }
        Ok(course)
    }

    fn admit_programs(&mut self, is_halted: &Arc<AtomicBool>) -> Result<(), Stop> {
        let admit = |bot: &Entrant| {
            let program = bot
                .level()
                .is_none()
                .then(|| Contestant::admit(bot, self.contest.patience, Arc::clone(is_halted)));
            Ok(program.transpose()?.map(FleetBot))
        };
        self.programs = self.contest.bots.iter().map(admit).try_collect::<_, _, Stop>()?;
        Ok(())
    }
}

fn open(state: &mut SessionState) -> &mut Battle {
    let Game::Battle(game) = &mut state.game else {
        unreachable!("the game was set up as a battle")
    };
    &mut game.battle
}
