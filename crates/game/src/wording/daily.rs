//! The daily challenge in words, and the lines to share.

use battleship_engine::{Report, Shot};

use crate::history::{Dailies, Scorecard};
use crate::text::count;

pub const SHOTS_PER_ROW: usize = 15;
/// Only a game of repeated shots is longer.
const MOST_ROWS: usize = 7;

#[derive(Clone, Copy)]
pub enum Squares {
    Coloured,
    Plain,
}

pub fn spell_streak(days: usize) -> String {
    format!("Streak: {}", count(days, "day"))
}

pub fn sum_up_dailies(dailies: Dailies) -> String {
    let Dailies { played, won, streak, longest_streak } = dailies;
    format!("{played} played, {won} won. {}, longest {longest_streak}.", spell_streak(streak))
}

/// `Won in 41 shots, 87% accuracy`.
pub fn sum_up_attempt(scorecard: &Scorecard) -> String {
    let result = match scorecard {
        Scorecard { is_won: true, .. } => "Won in",
        Scorecard { is_resigned: true, .. } => "Resigned after",
        _ => "Lost after",
    };
    let accuracy = scorecard.accuracy.map(|accuracy| format!(", {accuracy} accuracy"));
    format!("{result} {}{}", count(scorecard.shots.len(), "shot"), accuracy.unwrap_or_default())
}

/// The shots in the order that they were fired, which says nothing of where.
pub fn list_rows(scorecard: &Scorecard) -> impl Iterator<Item = &[Shot]> {
    scorecard.shots.chunks(SHOTS_PER_ROW).take(MOST_ROWS)
}

/// One of three things that stand for a miss, a hit and a sinking. A repeat counts as a miss.
pub fn choose_for<T>(shot: Shot, [miss, hit, sunk]: [T; 3]) -> T {
    match shot.report {
        _ if !shot.did_damage => miss,
        Report::Sunk(_) => sunk,
        _ => hit,
    }
}

pub fn share(scorecard: &Scorecard, squares: Squares) -> Vec<String> {
    let signs = match squares {
        Squares::Coloured => ['🟦', '🟧', '🟥'],
        Squares::Plain => ['.', 'x', '#'],
    };
    let paint = |&shot: &Shot| choose_for(shot, signs);
    let heading = [format!("Battleship daily {}", scorecard.date), sum_up_attempt(scorecard)];
    let rows = list_rows(scorecard).map(|shots| shots.iter().map(paint).collect());
    heading.into_iter().chain(rows).chain([spell_streak(scorecard.dailies.streak)]).collect()
}
