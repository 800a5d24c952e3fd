//! The figures of an arena, as text or JSON.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::contest::Contest;
use super::placer::Placer;
use super::tally::{ArenaTally, BotScore};

/// Standard errors to each side of a 95% interval.
const SPREAD: f64 = 1.96;
const MOST_BARS: usize = 16;
const LONGEST_BAR: u64 = 40;

#[derive(Serialize)]
pub struct DuelReport {
    rules: String,
    size: u8,
    fleet: Vec<u8>,
    touching: String,
    shots: String,
    seed: u64,
    games: u64,
    #[serde(rename = "match")]
    match_length: u64,
    placer: Option<Placer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pin: Option<String>,
    draws: u64,
    bots: Vec<BotReport>,
}

#[derive(Serialize)]
pub struct BotReport {
    name: String,
    wins: u64,
    /// Only between two bots.
    win_rate: Option<f64>,
    win_rate_interval: Option<[f64; 2]>,
    /// Over the games won.
    mean_shots: Option<f64>,
    standard_error: Option<f64>,
    histogram: BTreeMap<usize, u64>,
    time: Timing,
}

/// The only figures that a seed does not repeat.
#[derive(Serialize)]
struct Timing {
    mean_move_ms: f64,
    slowest_move_ms: f64,
    mean_game_ms: f64,
}

impl DuelReport {
    pub fn new(tally: &ArenaTally, contest: &Contest) -> Self {
        let Contest { rules, seed, match_length, ref hider, .. } = *contest;
        let is_duel = tally.scores.len() > 1;
        let bots = tally
            .scores
            .iter()
            .map(|score| BotReport::new(score, tally.games, is_duel))
            .collect_vec();
        Self {
            rules: rules.preset().to_string(),
            size: rules.size().side(),
            fleet: rules.fleet().lengths().collect(),
            touching: rules.touching().to_string(),
            shots: rules.gunnery().to_string(),
            seed: seed.0,
            games: tally.games,
            match_length,
            placer: (!is_duel).then_some(hider.placer),
            pin: hider.pin.map(|pin| pin.to_string()),
            draws: tally.games - bots.iter().map(|bot| bot.wins).sum::<u64>(),
            bots,
        }
    }
}

impl BotReport {
    pub fn new(score: &BotScore, games: u64, is_duel: bool) -> Self {
        let wins: u64 = score.wins.values().sum();
        let average = |measure: &dyn Fn(f64) -> f64| {
            score
                .wins
                .iter()
                .map(|(&shots, &games)| measure(shots as f64) * games as f64)
                .sum::<f64>()
                / wins as f64
        };
        let mean = average(&|shots| shots);
        let variance = average(&|shots| (shots - mean) * (shots - mean));
        let has_rate = is_duel && games > 0;
        let thinking = score.thinking.as_secs_f64() * 1e3;
        Self {
            name: score.name.clone(),
            wins,
            win_rate: has_rate.then(|| wins as f64 / games as f64),
            win_rate_interval: has_rate.then(|| find_wilson_interval(wins as f64, games as f64)),
            mean_shots: (wins > 0).then_some(mean),
            standard_error: (wins > 1).then(|| (variance / (wins - 1) as f64).sqrt()),
            histogram: score.wins.clone(),
            time: Timing {
                mean_move_ms: thinking / score.moves.max(1) as f64,
                slowest_move_ms: score.slowest_move.as_secs_f64() * 1e3,
                mean_game_ms: thinking / games.max(1) as f64,
            },
        }
    }
}

fn find_wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    let padding = SPREAD * SPREAD;
    let half_width = SPREAD * (wins * (games - wins) / games + padding / 4.0).sqrt();
    [-half_width, half_width]
        .map(|offset| ((wins + padding / 2.0 + offset) / (games + padding)).clamp(0.0, 1.0))
}

impl fmt::Display for DuelReport {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        let fleet = self.fleet.iter().format(",");
        writeln!(
            text,
            "{} {size}x{size}, ships {fleet}, touching {}, shots {}",
            self.rules, self.touching, self.shots
        )?;
        write!(
            text,
            "{} games in matches of {}, seed {}",
            self.games, self.match_length, self.seed
        )?;
        if self.draws > 0 {
            write!(text, ", {} drawn", self.draws)?;
        }
        self.bots.iter().try_for_each(|bot| write!(text, "\n\n{bot}"))
    }
}

impl fmt::Display for BotReport {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(text, "{}", self.name)?;
        if let Some((rate, interval)) = self.win_rate.zip(self.win_rate_interval) {
            let [rate, low, high] = [rate, interval[0], interval[1]].map(|share| 100.0 * share);
            write!(
                text,
                "\n  win rate       {rate:.1}% ({} wins; 95% interval {low:.1}% to {high:.1}%)",
                self.wins
            )?;
        }
        if let Some(mean) = self.mean_shots {
            write!(text, "\n  mean shots     {mean:.3} to win")?;
        }
        if let Some(error) = self.standard_error {
            write!(text, ", standard error {error:.3}")?;
        }
        let Timing { mean_move_ms, slowest_move_ms, mean_game_ms } = self.time;
        write!(
            text,
            "\n  time per move  {mean_move_ms:.3} ms, slowest {slowest_move_ms:.1} ms; {mean_game_ms:.2} ms a game"
        )?;
        write_histogram(text, &self.histogram)
    }
}

fn write_histogram(text: &mut fmt::Formatter<'_>, histogram: &BTreeMap<usize, u64>) -> fmt::Result {
    let Some((&fewest, &most)) = histogram.keys().minmax().into_option() else { return Ok(()) };
    let width = (most - fewest) / MOST_BARS + 1;
    let bars = (fewest..=most).step_by(width).map(|first| {
        (first, histogram.range(first..first + width).map(|(_, games)| games).sum::<u64>())
    });
    let tallest = bars.clone().map(|(_, games)| games).max().unwrap_or(1);
    for (first, games) in bars {
        let label =
            if width == 1 { first.to_string() } else { format!("{first}-{}", first + width - 1) };
        write!(
            text,
            "\n  {label:>7} {games:7} {}",
            "#".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize)
        )?;
    }
    Ok(())
}
