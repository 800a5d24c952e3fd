//! Takes a record out of the mail or chat message that it was sent in.

use anyhow::{Context, Result, ensure};
use battleship_script::turns_writing;
use itertools::Itertools;

use super::folding::CONTINUATION;
use super::format::{ACTIONS, END};

const QUOTE_MARKS: [char; 8] = ['>', '|', '`', '"', '“', '”', ' ', '\t'];
/// No mail program wraps a line sooner.
const NARROWEST_WRAP: usize = 60;

/// The record's lines keep their numbers. Mere mentions and snipped copies of it are passed over.
pub fn extract(message: &str, signature: &str) -> Result<String> {
    let message = message.replace(turns_writing, "");
    let lines = message.lines().collect_vec();
    let openings = lines
        .iter()
        .enumerate()
        .filter_map(|(number, line)| Some((number, find_opening(line, signature)?)));
    let records = openings.map(|(number, (margin, opening))| {
        let rest =
            lines[number + 1..].iter().take_while(|line| find_opening(line, signature).is_none());
        (number, read_to_end(opening, rest.map(|line| strip_margin(line, margin))))
    });
    let (whole, parts): (Vec<_>, Vec<_>) = records.partition(|(_, text)| {
        text.lines().any(|line| line.eq_ignore_ascii_case(ACTIONS)) && text.ends_with(END)
    });
    let is_one = whole.iter().map(|(_, text)| text.split_whitespace().collect_vec()).all_equal();
    ensure!(is_one, "it holds more than one record; give one of them");
    let (number, text) = whole
        .first()
        .or(parts.last())
        .context("it is not a game record, and holds none as plain text")?;
    ensure!(
        !text.lines().next().is_some_and(|line| line.contains(ACTIONS)),
        "its line breaks have been lost; have it sent as a file"
    );
    Ok("\n".repeat(*number) + text)
}

/// What stands before the signature and a version, and the rest of the line.
fn find_opening<'line>(line: &'line str, signature: &str) -> Option<(&'line str, &'line str)> {
    let (margin, opening) = line.split_at(line.to_ascii_lowercase().find(signature)?);
    let version = opening[signature.len()..].split_whitespace().next()?;
    version.parse::<u64>().ok().map(|_| (margin, opening))
}

/// A chat's log starts each line alike, but for the time.
fn strip_margin<'line>(line: &'line str, margin: &str) -> &'line str {
    let is_alike =
        |(own, other): (u8, u8)| own == other || (own.is_ascii_digit() && other.is_ascii_digit());
    let rest = line.get(margin.len()..).filter(|_| line.bytes().zip(margin.bytes()).all(is_alike));
    rest.unwrap_or(line).trim_matches(QUOTE_MARKS)
}

/// The message may go on in the line that ends the record.
fn read_to_end<'line>(opening: &'line str, lines: impl Iterator<Item = &'line str>) -> String {
    let mut record = opening.to_owned();
    let mut previous = opening;
    for line in lines {
        let word = line.split(|letter: char| !letter.is_alphanumeric() && letter != '-').next();
        if word.is_some_and(|word| word.eq_ignore_ascii_case(END)) {
            return format!("{record}\n{END}");
        }
        record.push('\n');
        if is_wrapped(previous, line) {
            record.extend([CONTINUATION, ' ']);
        }
        record += line;
        previous = line;
    }
    record
}

/// Every line of a record starts with a word, and the ends of long ones are cells and numbers.
fn is_wrapped(previous: &str, line: &str) -> bool {
    let first = line.split(' ').next().unwrap_or_default();
    let is_word = first.bytes().take_while(u8::is_ascii_alphabetic).count() > 1;
    !(is_word || line.is_empty() || line.starts_with([CONTINUATION, '#']))
        && previous.len() + first.len() >= NARROWEST_WRAP
}
