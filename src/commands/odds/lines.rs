//! Cuts the lines of a text into fields: labels, cells, or the letters of a title.

use battleship_engine::Mark;
use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::key::{self, DELIMITERS};
use super::signs::Signs;

const BAR: char = '|';
const COMMENT_MARKERS: [&str; 4] = ["#", "//", "<", "("];
const PUNCTUATION: &str = "\"'“”`>[]():,;|";

pub type Fields = Vec<String>;

/// Without key lines, comments and a table's rules. Only a table has blank fields.
pub fn split(text: &str, signs: &Signs) -> Vec<Fields> {
    let lines = text.lines().filter(|line| key::read_entries(line).is_empty());
    let lines = lines.map(|line| tidy(line, signs)).filter(|line| !is_rule(line, signs));
    let lines = lines.collect_vec();
    let delimiter = find_delimiter(&lines, signs);
    let is_framed = lines.iter().all(|line| line.starts_with(BAR) || !line.contains(BAR));
    let split_line = |line: &String| match delimiter.filter(|&delimiter| line.contains(delimiter)) {
        Some(delimiter) => {
            let inside = line.strip_prefix(BAR).filter(|_| is_framed);
            let row = inside.map_or(line.as_str(), |row| row.strip_suffix(BAR).unwrap_or(row));
            row.split(delimiter).map(|field| split_signs(field, signs).concat()).collect()
        }
        None => split_signs(line, signs),
    };
    let mut lines = lines.iter().map(split_line).collect_vec();
    if has_only_padding(&lines, signs) {
        for fields in &mut lines {
            fields.retain(|field| !field.is_empty());
        }
    }
    lines
}

fn tidy(line: &str, signs: &Signs) -> String {
    let is_stranger = |letter: char| signs.find(&letter.to_string()).is_none();
    let has_word = |text: &str| {
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        words.any(|word| word.len() > 1 && word.contains(is_stranger))
    };
    let comment = COMMENT_MARKERS.into_iter().filter_map(|marker| line.find(marker)).min();
    let row = comment.filter(|&start| has_word(&line[start..])).map_or(line, |end| &line[..end]);
    let row = match row.split_whitespace().collect_vec()[..] {
        [label, cells]
            if let Some(Ok(number @ 1..)) = label.strip_suffix('.').map(str::parse::<u8>) =>
        {
            format!("{number} {cells}")
        }
        _ => row.trim_matches(' ').to_owned(),
    };
    row.replace(['│', '┃', '║'], "|").replace('…', "...")
}

/// Dashes alone, or one to a cell, may be water.
fn is_rule(line: &str, signs: &Signs) -> bool {
    let is_stroke = |symbol: char| {
        matches!(symbol, '+' | '=' | ':' | '\u{2500}'..='\u{257f}')
            && signs.find(&symbol.to_string()).is_none()
    };
    let has_long_dashes = line.matches(BAR).count() > 2 && line.contains("--");
    line.chars().all(|symbol| is_stroke(symbol) || " -|".contains(symbol))
        && (line.contains(is_stroke) || has_long_dashes)
}

/// The one that most lines have several of.
fn find_delimiter(lines: &[String], signs: &Signs) -> Option<char> {
    let count =
        |&delimiter: &char| lines.iter().filter(|line| line.matches(delimiter).count() > 2).count();
    let is_free = |delimiter: &char| signs.find(&delimiter.to_string()).is_none();
    DELIMITERS
        .into_iter()
        .filter(is_free)
        .filter(|delimiter| count(delimiter) > 1)
        .max_by_key(count)
}

fn split_signs(text: &str, signs: &Signs) -> Fields {
    let is_content = |sign: &&str| {
        !sign.trim().is_empty() && (!PUNCTUATION.contains(sign) || signs.find(sign).is_some())
    };
    text.graphemes(true).filter(is_content).map(str::to_owned).collect()
}

/// Whether blank fields only surround a table, as a spreadsheet adds them, and are none of its water.
fn has_only_padding(lines: &[Fields], signs: &Signs) -> bool {
    let is_water = |sign: &&String| !sign.is_empty() && signs.find(sign) == Some(Mark::Unknown);
    let is_solid = |fields: &Fields| {
        fields.split(String::is_empty).filter(|run| !run.is_empty()).at_most_one().is_ok()
    };
    let has_water = |fields: &&Fields| fields.iter().filter(is_water).count() > 1;
    lines.iter().all(is_solid) && lines.iter().filter(has_water).count() > 2
}
