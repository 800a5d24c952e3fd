//! A stored game, in words.

use battleship_engine::Player;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::online::explain_verdict;
use super::players::{announce_ending, identify, report_resignation};
use super::purpose;
use super::rules::{describe_house_rules, format_stored_title};
use crate::history::{GameKind, Summary};
use crate::session::Verdict;
use crate::text::shorten;
use crate::wording::rules::explain_handicap;

pub const STORAGE_REFUSED: &str = "this browser lets the page store nothing";
pub const STORAGE_FULL: &str = "this browser's storage is full";
pub const TAKEN_OVER: &str = "Another tab has taken over what was open here.";
const AGAINST: &str = " v ";

/// From why the last two tries failed. A folder that can't be written is worth one warning, not one
/// for each try.
pub fn report_saving(earlier: Option<&str>, latest: Option<&str>) -> Option<String> {
    match (earlier, latest) {
        (None, Some(cause)) => {
            Some(format!("Could not save: {cause}. You can play on; it will be tried again."))
        }
        (Some(_), None) => Some("Everything is saved now.".to_owned()),
        _ => None,
    }
}

/// For an online match that is only in memory.
pub fn warn_of_loss(cause: &str) -> String {
    format!("Could not save: {cause}. You can play on, but this game ends with the tab.")
}

pub fn format_title(game: &Summary) -> String {
    purpose::format_title(game.purpose, format_stored_title(&game.kind))
}

pub fn spell_time(game: &Summary) -> String {
    game.local_time.strftime("%Y-%m-%d %H:%M").to_string()
}

/// With a star for a game that had help, and else a space.
pub fn spell_shots(game: &Summary) -> String {
    format!("{}{}", game.shots, if game.is_aided() { '*' } else { ' ' })
}

/// `Ann v hard`, within some columns. A short name leaves its room to the other, and a hunt has only one.
pub fn name_players(Summary { seats, par, .. }: &Summary, columns: usize) -> String {
    if par.is_some() {
        return shorten(seats.name(seats.first_person()), columns);
    }
    let room = columns.saturating_sub(AGAINST.len());
    let fit = |player: Player| {
        let other = identify(seats, player.opponent()).width();
        shorten(identify(seats, player), room - other.min(room.div_ceil(2)))
    };
    Player::BOTH.map(fit).join(AGAINST)
}

/// Enough to tell which game it is.
pub fn identify_game(game: &Summary) -> String {
    [format_title(game), name_players(game, usize::MAX), game.local_time.date().to_string()]
        .join(", ")
}

/// All that the history knows of a game, uncut.
pub fn describe(game: &Summary) -> String {
    let title = [Some(format_title(game)), describe_house_rules(&game.kind)];
    let help = match game.kind {
        GameKind::Duel(_) => "The odds were shown.",
        GameKind::Battle { .. } => "The position was exported.",
    };
    let sentences = [
        Some(format!(
            "{}, {}.",
            title.iter().flatten().join(" · "),
            name_players(game, usize::MAX)
        )),
        describe_outcome(game),
        game.had_help.then(|| help.to_owned()),
        game.handicap.map(|handicap| explain_handicap(handicap, &game.seats)),
        game.is_repeat.then(|| "An earlier game had shown its fleet.".to_owned()),
    ];
    sentences.iter().flatten().join(" ")
}

fn describe_outcome(game: &Summary) -> Option<String> {
    let friend = game.seats.name(game.seats.first_person().opponent());
    match game.verdict {
        Some(Verdict::Placing | Verdict::Playing) => Some("It is played online.".to_owned()),
        Some(Verdict::Confirmed) => Some(format!("It is over, and waits for word from {friend}.")),
        Some(verdict) => Some(explain_verdict(verdict, friend)),
        None if let Some(par) = game.par.filter(|_| game.ending.is_some()) => {
            Some(format!("Par {par}."))
        }
        None => game.ending.map(|ending| {
            report_resignation(&game.seats, ending)
                .unwrap_or_else(|| announce_ending(&game.seats, ending))
        }),
    }
}
