//! What is counted of fleet battles, and its report.

use std::fmt;

use battleship_engine::{Battle, BattlePosition, ByPlayer, Phase, Player, ShipClass, Warship};
use battleship_game::session::Seed;
use itertools::Itertools;
use serde::Serialize;

use super::report::BotReport;
use super::tally::ArenaTally;

/// A battle that has not ended after so many turns each is undecided.
pub const TURNS_EACH: u32 = 60;

#[derive(Serialize)]
pub struct BattleReport {
    scenario: String,
    seed: u64,
    games: u64,
    draws: u64,
    #[serde(flatten)]
    counts: Counts,
    /// Turns each, over the games that were won.
    median_turns: Option<u32>,
    bots: Vec<BotReport>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Counts {
    undecided: u64,
    first_mover_wins: u64,
    /// The games won by the side that was the first to lose a cannon.
    comebacks: u64,
    stuck_games: u64,
    /// The games that were won, in which one side was the first to lose a carrier's cannon.
    carrier_duels: u64,
    /// Those that this side won.
    carrier_comebacks: u64,
}

/// The counts of some battles.
pub struct BattleTally {
    pub bots: ArenaTally,
    counts: Counts,
    /// Of the games that were won.
    turns: Vec<u32>,
}

/// What has happened in one battle.
#[derive(Default)]
pub struct Course {
    first_to_lose_cannon: Option<Player>,
    first_to_lose_deck: Option<Player>,
    has_stuck_ship: bool,
}

impl Course {
    /// After each move.
    pub fn follow(&mut self, battle: &Battle) {
        let find_loser = |is_counted: fn(&Warship) -> bool| {
            let count = |position: &BattlePosition, player| {
                position
                    .ships(player)
                    .into_iter()
                    .filter(|ship| is_counted(ship) && !ship.has_cannon())
                    .count()
            };
            Player::BOTH
                .into_iter()
                .find(|&player| count(battle.position(), player) > count(battle.start(), player))
        };
        self.first_to_lose_cannon = self.first_to_lose_cannon.or_else(|| find_loser(|_| true));
        self.first_to_lose_deck = self
            .first_to_lose_deck
            .or_else(|| find_loser(|ship| ship.id.class == ShipClass::Carrier));
        self.has_stuck_ship |= battle.position().has_stuck_ship();
    }
}

impl BattleTally {
    pub fn new(names: impl Iterator<Item = String>) -> Self {
        Self { bots: ArenaTally::new(names), counts: Counts::default(), turns: Vec::new() }
    }

    /// `entrants` says which bot played each side.
    pub fn add(&mut self, battle: &Battle, course: &Course, entrants: ByPlayer<usize>) {
        let counts = &mut self.counts;
        self.bots.games += 1;
        counts.stuck_games += u64::from(course.has_stuck_ship);
        match battle.phase() {
            Phase::Over(ending) if let Some(winner) = ending.winner() => {
                self.bots.scores[entrants[winner]].add_win(battle.tally(winner).shots);
                counts.first_mover_wins += u64::from(winner == battle.start().next_player());
                counts.comebacks += u64::from(course.first_to_lose_cannon == Some(winner));
                counts.carrier_duels += u64::from(course.first_to_lose_deck.is_some());
                counts.carrier_comebacks += u64::from(course.first_to_lose_deck == Some(winner));
                self.turns.push(battle.turns_each());
            }
            Phase::Over(_) => {}
            _ => counts.undecided += 1,
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        let [own, more] = [self.counts, other.counts];
        self.turns.extend(other.turns);
        let counts = Counts {
            undecided: own.undecided + more.undecided,
            first_mover_wins: own.first_mover_wins + more.first_mover_wins,
            comebacks: own.comebacks + more.comebacks,
            stuck_games: own.stuck_games + more.stuck_games,
            carrier_duels: own.carrier_duels + more.carrier_duels,
            carrier_comebacks: own.carrier_comebacks + more.carrier_comebacks,
        };
        Self { bots: self.bots.merge(other.bots), counts, turns: self.turns }
    }
}

impl BattleReport {
    pub fn new(
        BattleTally { bots, counts, turns }: BattleTally,
        scenario: &str,
        seed: Seed,
    ) -> Self {
        Self {
            scenario: scenario.to_owned(),
            seed: seed.0,
            games: bots.games,
            draws: bots.games - counts.undecided - turns.len() as u64,
            counts,
            median_turns: turns.iter().copied().sorted().nth(turns.len() / 2),
            bots: bots.scores.iter().map(|score| BotReport::new(score, bots.games, true)).collect(),
        }
    }
}

impl fmt::Display for BattleReport {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scenario, seed, games, draws, counts, .. } = self;
        let Counts { undecided, stuck_games, carrier_duels, carrier_comebacks, .. } = counts;
        writeln!(text, "fleet battle {scenario}")?;
        write!(
            text,
            "{games} games, seed {seed}, {draws} drawn, {undecided} undecided after {TURNS_EACH} turns each"
        )?;
        if let Some(turns) = self.median_turns {
            let share = |count: u64| 100.0 * count as f64 / (games - draws - undecided) as f64;
            let first = share(counts.first_mover_wins);
            let comebacks = share(counts.comebacks);
            write!(
                text,
                "\nof the rest, the first mover won {first:.1}% and the first to lose a cannon {comebacks:.1}%, in a median of {turns} turns"
            )?;
            write!(
                text,
                "\nthe first to lose a carrier's cannon won {carrier_comebacks} of {carrier_duels}; games with a stuck ship: {stuck_games}"
            )?;
        }
        self.bots.iter().try_for_each(|bot| write!(text, "\n\n{bot}"))
    }
}
