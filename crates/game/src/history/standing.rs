use std::cmp::Reverse;
use std::hash::Hash;

use battleship_ai::Level;
use battleship_engine::{ByPlayer, Ending, Player};
use itertools::Itertools;

use super::summary::{GameKind, Summary};
use crate::session::Score;

/// What the finished games add up to, practice and hunts aside. Each list starts with what was played last.
#[derive(Debug, Default)]
pub struct Standings {
    pub against_computer: Vec<Standing>,
    pub head_to_head: Vec<Rivalry>,
}

/// A person's results under one set of rules against one level.
#[derive(Clone, Debug)]
pub struct Standing {
    pub kind: GameKind,
    pub level: Level,
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub longest_streak: usize,
    /// The fewest shots in a win without help.
    pub best: Option<usize>,
    pub mean_shots: Option<f64>,
    pub games_with_help: usize,
}

/// Two people's results under one set of rules, whichever seats they took.
#[derive(Clone, Debug)]
pub struct Rivalry {
    pub kind: GameKind,
    /// As they sat in their latest game.
    pub names: ByPlayer<String>,
    pub score: Score,
    /// Online games that were left with no result.
    pub abandoned: usize,
}

impl Standings {
    /// From games that are given newest first.
    pub fn tabulate(summaries: &[Summary]) -> Self {
        let is_over = |game: &&Summary| game.find_result().is_some() || game.is_abandoned();
        let finished =
            || summaries.iter().filter(is_over).filter(|game| game.counts() && game.par.is_none());
        let solo = group(finished().filter(|summary| find_level(summary).is_some()), find_level);
        let pairs = group(finished().filter(|summary| find_level(summary).is_none()), |summary| {
            Player::BOTH
                .map(|player| summary.seats.identity(player))
                .into_iter()
                .sorted()
                .collect_vec()
        });
        Self {
            against_computer: solo.iter().filter_map(|games| Standing::new(games)).collect(),
            head_to_head: pairs.iter().filter_map(|games| Rivalry::new(games)).collect(),
        }
    }

    /// The rules of each row.
    pub fn list_kinds(&self) -> impl Iterator<Item = &GameKind> {
        let solo = self.against_computer.iter().map(|standing| &standing.kind);
        solo.chain(self.head_to_head.iter().map(|rivalry| &rivalry.kind))
    }

    pub fn count_rows(&self) -> usize {
        self.against_computer.len() + self.head_to_head.len()
    }
}

impl Standing {
    fn new(games: &[&Summary]) -> Option<Self> {
        let wins = games.iter().filter(|game| game.is_won());
        let shots = wins.clone().filter(|win| win.is_measured()).map(|win| win.shots).collect_vec();
        let streaks = games.split(|game| !game.is_won()).map(<[_]>::len).collect_vec();
        let shots_in_wins: usize = shots.iter().sum();
        Some(Self {
            kind: games.first()?.kind.clone(),
            level: find_level(games.first()?)?,
            games: games.len(),
            wins: wins.count(),
            streak: *streaks.first()?,
            longest_streak: streaks.into_iter().max()?,
            mean_shots: (!shots.is_empty()).then(|| shots_in_wins as f64 / shots.len() as f64),
            best: shots.into_iter().min(),
            games_with_help: games.iter().filter(|game| game.is_aided()).count(),
        })
    }
}

impl Rivalry {
    fn new(games: &[&Summary]) -> Option<Self> {
        let latest = games.first()?;
        let reseat = |game: &&Summary| {
            let has_swapped =
                game.seats.identity(Player::One) != latest.seats.identity(Player::One);
            match game.find_result()?.winner() {
                Some(winner) if has_swapped => Some(Ending::Victory(winner.opponent())),
                _ => game.find_result(),
            }
        };
        Some(Self {
            kind: latest.kind.clone(),
            names: ByPlayer::from_fn(|player| latest.seats.name(player).to_owned()),
            score: games.iter().filter_map(reseat).fold(Score::default(), Score::count_game),
            abandoned: games.iter().filter(|game| game.is_abandoned()).count(),
        })
    }
}

/// The games with the same rules and the same players, in their given order.
fn group<'games, Players: Eq + Hash>(
    games: impl Iterator<Item = &'games Summary>,
    find_players: impl Fn(&Summary) -> Players,
) -> Vec<Vec<&'games Summary>> {
    let groups = games.into_group_map_by(|game| (game.kind.rules_played(), find_players(game)));
    let order = |games: &Vec<&'games Summary>| Reverse((games[0].played, &games[0].file));
    groups.into_values().sorted_by_key(order).collect()
}

fn find_level(game: &Summary) -> Option<Level> {
    game.seats.computer_level()
}
