//! The daily challenge in words, and the lines to share.

use battleship_engine::{Report, Rules, Shot, Touching};
use jiff::civil::Date;

use crate::history::{Dailies, Day, Scorecard};
use crate::text::count;

const SHOTS_PER_ROW: usize = 15;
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

pub fn sum_up_dailies(dailies: &Dailies) -> String {
    format!(
        "{} · longest {} · {} played",
        spell_streak(dailies.streak),
        dailies.longest_streak,
        dailies.days.len()
    )
}

/// `None` unless today's attempt has ended, or there is a streak to keep.
pub fn remind(dailies: &Dailies) -> Option<String> {
    let streak = spell_streak(dailies.streak);
    match dailies.find(dailies.today) {
        Some(Day::Resigned) => Some("Resigned today".to_owned()),
        Some(_) => Some(format!("✓ Done today · {streak}")),
        None => (dailies.streak > 0).then(|| format!("{streak} · today's is open")),
    }
}

/// `Friday: 10×10, ships 5,4,3,3,2 never touch.`
pub fn explain_rules(date: Date, rules: Rules) -> String {
    let touching = match rules.touching() {
        Touching::Any => "may touch",
        Touching::Corners => "may touch at corners",
        Touching::None => "never touch",
    };
    format!(
        "{}: {size}×{size}, ships {} {touching}.",
        date.strftime("%A"),
        rules.fleet(),
        size = rules.size()
    )
}

/// `3 under par`.
pub fn spell_score(score: i32) -> String {
    match score {
        0 => "On par".to_owned(),
        ..0 => format!("{} under par", -score),
        _ => format!("{score} over par"),
    }
}

/// `Sunk in 41 shots. Par 44 (-3).`
pub fn sum_up_attempt(scorecard: &Scorecard) -> String {
    let shots = count(scorecard.shots.len(), "shot");
    let result = match scorecard {
        Scorecard { is_won: true, .. } => "Sunk in",
        Scorecard { is_resigned: true, .. } => "Resigned after",
        _ => "Lost after",
    };
    let score = scorecard.find_score().map(|score| format!(" ({score:+})")).unwrap_or_default();
    let par = scorecard.par.map(|par| format!(" Par {par}{score}.")).unwrap_or_default();
    format!("{result} {shots}.{par}")
}

/// The two parts of a score.
pub fn explain_luck(scorecard: &Scorecard) -> Option<String> {
    let luck = scorecard.find_luck()?;
    let aim = match scorecard.find_score()? - luck {
        0 => "Your aim cost nothing".to_owned(),
        cost => format!("Your aim cost about {}", count(cost as usize, "shot")),
    };
    Some(match luck {
        0 => format!("{aim}, and luck was even."),
        ..0 => format!("{aim}, and good luck saved {}.", -luck),
        _ => format!("{aim}, and bad luck cost {luck}."),
    })
}

/// The shots in the order that they were fired, which says nothing of where.
fn list_rows(scorecard: &Scorecard) -> impl Iterator<Item = &[Shot]> {
    scorecard.shots.chunks(SHOTS_PER_ROW).take(MOST_ROWS)
}

/// One of three things that stand for a miss, a hit and a sinking. A repeat counts as a miss.
fn choose_for<T>(shot: Shot, [miss, hit, sunk]: [T; 3]) -> T {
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
    let kind = if scorecard.counts { "" } else { ", practice" };
    let heading = [format!("Battleship daily {}{kind}", scorecard.date), sum_up_attempt(scorecard)];
    let rows = list_rows(scorecard).map(|shots| shots.iter().map(paint).collect());
    let streak = scorecard.counts.then(|| spell_streak(scorecard.dailies.streak));
    heading.into_iter().chain(rows).chain(streak).collect()
}
