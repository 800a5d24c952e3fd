//! What a text says of its own signs: `X = miss`, `hit: O`, `~ is water`.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use battleship_engine::Mark;
use itertools::{Either, Itertools};

use super::fields::DELIMITERS;

const WORDS: [(Mark, &[&str]); 4] = [
    (Mark::Unknown, &["UNKNOWN", "WATER", "SEA", "EMPTY"]),
    (Mark::Miss, &["MISS", "MISSED", "MISSES"]),
    (Mark::Hit, &["HIT", "HITS"]),
    (Mark::Sunk, &["SUNK"]),
];
/// Only a player's own board shows these.
const SHIPS: [&str; 2] = ["SHIP", "SHIPS"];
/// A line with so many delimiters may be a row, whose cells say nothing of each other.
const FEWEST_IN_ROW: usize = 4;

pub fn read(text: &str) -> Result<HashMap<String, Mark>> {
    let entries = text.lines().flat_map(list_parts).flat_map(pair_up).collect_vec();
    ensure!(
        !entries
            .iter()
            .any(|(sign, word)| SHIPS.contains(word) && sign.contains(char::is_alphabetic)),
        "its key has a sign for ships; give only what shots have shown: misses, hits and sunk ships"
    );
    Ok(entries
        .into_iter()
        .filter_map(|(sign, word)| Some((sign.to_owned(), look_up(word)?)))
        .collect())
}

pub fn look_up(word: &str) -> Option<Mark> {
    WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(mark, _)| mark)
}

fn list_parts(line: &str) -> Vec<&str> {
    let is_row = line.matches(DELIMITERS).count() >= FEWEST_IN_ROW;
    if is_row { line.split(DELIMITERS).collect() } else { vec![line] }
}

/// Each sign with its word, if there are as many of both. A spare dash or arrow only joins them.
fn pair_up(text: &str) -> Vec<(&str, &str)> {
    let is_break = |symbol: char| symbol.is_whitespace() || "=:,;|()".contains(symbol);
    let tokens = text.split(is_break).map(strip_emphasis).filter_map(|token| {
        let word = token.trim_end_matches(['.', '!']);
        let is_word = look_up(word).is_some() || SHIPS.contains(&word);
        if is_word {
            Some(Either::Right(word))
        } else {
            is_sign(token).then_some(Either::Left(token))
        }
    });
    let starts_with_word = tokens.clone().next().is_some_and(|token| token.is_right());
    let (mut signs, words): (Vec<_>, Vec<_>) = tokens.partition_map(|token| token);
    if signs.len() > words.len() || !text.contains('=') {
        signs.retain(|sign| !["-", "–", "—", "→", "*", "•", "#", ">"].contains(sign));
    }
    let is_score = starts_with_word && signs.contains(&"0");
    let is_key = signs.len() == words.len() && !is_score;
    signs.into_iter().zip(words).filter(|_| is_key).collect()
}

fn strip_emphasis(token: &str) -> &str {
    let inside = token.trim_matches(['\'', '"', '`', '*', '‘', '’', '“', '”']);
    if inside.is_empty() { token } else { inside }
}

/// A label is none, and nor are the words `a` and `I`.
fn is_sign(token: &str) -> bool {
    token
        .chars()
        .exactly_one()
        .is_ok_and(|symbol| !matches!(symbol, '1'..='9' | 'A'..='G' | 'I' | 'J'))
}
