//! Fleet battles between two levels, played as they are on the screen.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use battleship_ai::Level;
use battleship_engine::{Battle, BattlePosition, ByPlayer, Phase, Player, TurnLimit};
use battleship_game::session::{Game, Occupant, Scenario, Seats, Seed, SessionState, Stream};
use battleship_game::wording::Refusal;
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::Rng;
use rayon::prelude::*;
use serde::Serialize;

use super::report::BotReport;
use super::stop::{ContestResult, Stop};
use super::tally::ArenaTally;

/// A battle that has not ended after so many turns each is undecided.
const TURNS_EACH: u32 = 60;

pub struct BattleContest {
    pub levels: [Level; 2],
    pub scenario: Scenario,
    pub turn_limit: TurnLimit,
    pub seed: Seed,
    pub games: u64,
    /// One for each core, unless given.
    pub threads: Option<u8>,
}

#[derive(Serialize)]
pub struct BattleReport {
    scenario: String,
    seed: u64,
    games: u64,
    draws: u64,
    undecided: u64,
    first_mover_wins: u64,
    /// The games won by the side that was the first to lose a cannon.
    comebacks: u64,
    /// Turns each, over the games that were won.
    median_turns: Option<u32>,
    bots: Vec<BotReport>,
}

/// The counts of some battles.
#[derive(Default)]
struct Results {
    tally: ArenaTally,
    undecided: u64,
    first_mover_wins: u64,
    comebacks: u64,
    /// Of the games that were won.
    turns: Vec<u32>,
}

impl BattleContest {
    /// Setting `is_halted` ends it after the games in progress.
    pub fn run(&self, is_halted: &AtomicBool) -> Result<ContestResult<BattleReport>> {
        let progress = ProgressBar::new(self.games);
        let play = |number| self.play(number).inspect(|_| progress.inc(1));
        let results = super::build_threads(self.threads)?.install(|| {
            let numbers = (0..self.games).into_par_iter();
            let numbers = numbers.take_any_while(|_| !is_halted.load(Ordering::Relaxed));
            numbers
                .map(play)
                .try_reduce(|| self.start_results(), |left, right| Ok(left.merge(right)))
        });
        progress.finish_and_clear();
        let report = self.report(results?);
        let stop = (report.games < self.games).then_some(Stop::Halt);
        Ok(ContestResult { games: report.games, report, stop })
    }

    fn start_results(&self) -> Results {
        Results {
            tally: ArenaTally::new(self.levels.iter().map(Level::to_string)),
            ..Results::default()
        }
    }

    /// The levels change sides with each game.
    fn play(&self, number: u64) -> Result<Results> {
        let entrants = ByPlayer::new(number as usize % 2, (number as usize + 1) % 2);
        let seats = Seats::new(ByPlayer::from_fn(|player| {
            Occupant::Computer(self.levels[entrants[player]])
        }));
        let seed = Seed(self.seed.open_stream(Stream::ArenaMatch, number as usize).next_u64());
        let mut state = SessionState::for_battle(&self.scenario, self.turn_limit, seats, seed)?;
        let mut results = self.start_results();
        results.tally.games = 1;
        let mut first_to_lose = None;
        while let Some(player) =
            state.game.phase().actor().filter(|_| open(&state).turns_played() < 2 * TURNS_EACH)
        {
            let cannons = count_cannons(open(&state).position(), player.opponent());
            let start = Instant::now();
            state.play_computer_move().map_err(Refusal::from)?;
            results.tally.scores[entrants[player]].add_move(start.elapsed());
            let has_struck = count_cannons(open(&state).position(), player.opponent()) < cannons;
            first_to_lose = first_to_lose.or(has_struck.then_some(player.opponent()));
        }
        let game = open(&state);
        match game.phase() {
            Phase::Over(ending) if let Some(winner) = ending.winner() => {
                results.tally.scores[entrants[winner]].add_win(game.tally(winner).shots);
                results.first_mover_wins = (winner == game.start().next_player()).into();
                results.comebacks = (first_to_lose == Some(winner)).into();
                results.turns.push(game.turns_each());
            }
            Phase::Over(_) => {}
            _ => results.undecided = 1,
        }
        Ok(results)
    }

    fn report(&self, results: Results) -> BattleReport {
        let Results { tally, undecided, first_mover_wins, comebacks, turns } = results;
        BattleReport {
            scenario: self.scenario.name.clone(),
            seed: self.seed.0,
            games: tally.games,
            draws: tally.games - undecided - turns.len() as u64,
            undecided,
            first_mover_wins,
            comebacks,
            median_turns: turns.iter().copied().sorted().nth(turns.len() / 2),
            bots: tally
                .scores
                .iter()
                .map(|score| BotReport::new(score, tally.games, true))
                .collect(),
        }
    }
}

fn open(state: &SessionState) -> &Battle {
    let Game::Battle(game) = &state.game else { unreachable!("the game was set up as a battle") };
    &game.battle
}

fn count_cannons(position: &BattlePosition, player: Player) -> usize {
    position.ships(player).into_iter().filter(|ship| ship.has_cannon()).count()
}

impl Results {
    fn merge(mut self, other: Self) -> Self {
        self.turns.extend(other.turns);
        Self {
            tally: self.tally.merge(other.tally),
            undecided: self.undecided + other.undecided,
            first_mover_wins: self.first_mover_wins + other.first_mover_wins,
            comebacks: self.comebacks + other.comebacks,
            turns: self.turns,
        }
    }
}

impl fmt::Display for BattleReport {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scenario, seed, games, draws, undecided, .. } = self;
        writeln!(text, "fleet battle {scenario}")?;
        write!(
            text,
            "{games} games, seed {seed}, {draws} drawn, {undecided} undecided after {TURNS_EACH} turns each"
        )?;
        if let Some(turns) = self.median_turns {
            let share = |count: u64| 100.0 * count as f64 / (games - draws - undecided) as f64;
            let first = share(self.first_mover_wins);
            let comebacks = share(self.comebacks);
            write!(
                text,
                "\nof the rest, the first mover won {first:.1}% and the first to lose a cannon {comebacks:.1}%, in a median of {turns} turns"
            )?;
        }
        self.bots.iter().try_for_each(|bot| write!(text, "\n\n{bot}"))
    }
}
