//! A key line, which says what a text's signs mean: `X = miss, # = hit` or `O is a hit`.

use anyhow::{Result, ensure};
use battleship_engine::Mark;
use unicode_segmentation::UnicodeSegmentation;

/// The first word for each mark is the one to suggest.
pub const MEANINGS: [(Mark, &[&str]); 4] = [
    (Mark::Unknown, &["water", "unknown", "sea", "empty"]),
    (Mark::Miss, &["miss", "missed", "misses"]),
    (Mark::Hit, &["hit", "hits"]),
    (Mark::Sunk, &["sunk"]),
];
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// A line with so many delimiters may be a table's row, whose cells say nothing of each other.
const FEWEST_IN_ROW: usize = 4;
const QUOTES: [&str; 7] = ["'", "\"", "`", "‘", "’", "“", "”"];

/// Each sign that a line explains.
pub fn read_entries(line: &str) -> Vec<(String, Mark)> {
    let words = split_words(line);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let read_entry = |start: usize| {
        let (sign, meaning) = match words[start..] {
            [meaning, "=", sign, ..] if look_up(meaning).is_some() => (sign, meaning),
            [sign, joint, "a" | "A", meaning, ..] | [sign, joint, meaning, ..]
                if gives_meaning(joint) || [":", "-"].contains(&joint) =>
            {
                (sign, meaning)
            }
            _ => return None,
        };
        (sign.graphemes(true).count() == 1).then_some((sign.to_owned(), look_up(meaning)?))
    };
    (0..words.len()).filter_map(read_entry).collect()
}

/// Refuses a line that seems to explain a sign, which would otherwise keep its usual `mark`.
pub fn check_silent(line: &str, sign: &str, mark: Option<Mark>) -> Result<()> {
    let words = split_words(line);
    let is_sign = |word: &String| word.eq_ignore_ascii_case(sign);
    let is_defined = words.windows(2).any(|pair| is_sign(&pair[0]) && gives_meaning(&pair[1]));
    // The signs for water are mostly punctuation, which any sentence has.
    let is_mentioned = mark != Some(Mark::Unknown)
        && line.matches(DELIMITERS).count() < FEWEST_IN_ROW
        && words.iter().any(is_sign)
        && words.iter().any(|word| look_up(word).is_some());
    ensure!(
        !is_defined && !is_mentioned,
        "`{line:.60}` is not understood as a key; write it as `{sign} = miss`, with water, miss, hit or sunk"
    );
    Ok(())
}

pub fn look_up(word: &str) -> Option<Mark> {
    let word = word.to_lowercase();
    MEANINGS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|&(mark, _)| mark)
}

fn gives_meaning(joint: &str) -> bool {
    ["=", "is", "means"].contains(&joint.to_lowercase().as_str())
}

/// Each symbol is a word of its own.
fn split_words(line: &str) -> Vec<String> {
    let line = line.replace(':', " : ");
    let words = line.split_word_bounds().filter(|word| !word.trim().is_empty());
    words.filter(|word| !QUOTES.contains(word)).map(str::to_owned).collect()
}
