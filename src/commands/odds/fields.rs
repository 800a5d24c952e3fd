//! Cuts the lines of a text into fields: labels, cells, or the letters of a title.

use itertools::Itertools;

const BAR: char = '|';
pub const DELIMITERS: [char; 4] = [',', ';', '\t', BAR];
const COMMENT_MARKERS: [&str; 5] = ["#", "//", "<", "←", "("];
const PUNCTUATION: &str = "\"'[]():`";
/// Table rules are made of these, with the dash and box-drawing characters.
const JOINTS: &str = "+=|";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Each character is a field, whatever stands between them.
    Free,
    /// A field may be blank, or a word.
    Delimited(char),
}

/// The lines that may matter, without remarks, rules and the marks of a quotation or a list.
pub fn list_lines(text: &str) -> Vec<String> {
    let tidy = |line: &str| {
        let row = strip_bullet(strip_speaker(strip_comment(line.trim_start_matches([' ', '>']))));
        row.replace(['│', '┃', '║', '¦'], "|").replace('…', "...").replace("[ ]", "_")
    };
    let mut lines = text.lines().map(tidy).collect_vec();
    if let Some(heading) = find_empty_heading(&lines) {
        lines.remove(heading);
    }
    lines.retain(|line| !is_rule(line));
    lines
}

impl Spacing {
    /// By the delimiter that most lines have several of.
    pub fn find_delimited(lines: &[String]) -> Option<Self> {
        let count = |delimiter: &char| {
            lines.iter().filter(|line| line.matches(*delimiter).count() > 2).count()
        };
        let used = DELIMITERS.into_iter().filter(|delimiter| count(delimiter) > 1);
        used.max_by_key(count).map(Self::Delimited)
    }

    /// Lines with nothing on them are left out.
    pub fn split(self, lines: &[String]) -> Vec<Vec<String>> {
        let lines = lines.iter().map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty());
        match self {
            Self::Free => lines.map(split_characters).filter(|fields| !fields.is_empty()).collect(),
            Self::Delimited(delimiter) => {
                let split = |line: &str| line.split(delimiter).map(tidy_field).collect();
                strip_frame(&lines.collect_vec()).into_iter().map(split).collect()
            }
        }
    }
}

/// A `#` with no word after it may be meant as a cell.
fn strip_comment(line: &str) -> &str {
    let start = COMMENT_MARKERS.into_iter().filter_map(|marker| line.find(marker)).min();
    start.filter(|&start| has_word(&line[start..])).map_or(line, |start| &line[..start])
}

/// In a chat, the first row may follow a name.
fn strip_speaker(line: &str) -> &str {
    let parts = line.rsplit_once(": ").filter(|(name, row)| has_word(name) && row.len() > 4);
    parts.map_or(line, |(_, row)| row)
}

/// `- ..H..` and `1. ..H..`. Where cells have spaces between them, the dash or the dot is a cell.
fn strip_bullet(line: &str) -> String {
    match line.split_whitespace().collect_vec()[..] {
        ["-" | "*", row] => row.to_owned(),
        [label, row]
            if let Some(Ok(number)) = label.strip_suffix('.').map(str::parse::<u8>)
                && number > 0 =>
        {
            format!("{number} {row}")
        }
        _ => line.to_owned(),
    }
}

fn has_word(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.len() > 1 && word.contains(|letter| !"HMOSX".contains(letter)))
}

/// A Markdown table must have a heading, even an empty one, above its rule.
fn find_empty_heading(lines: &[String]) -> Option<usize> {
    let first = lines.iter().position(|line| line.contains([BAR, '+']))?;
    let is_empty = lines[first].trim_matches([BAR, ' ']).is_empty();
    (is_empty && is_rule(lines.get(first + 1)?)).then_some(first)
}

/// Dashes alone, or one to a cell, may be water.
fn is_rule(line: &str) -> bool {
    let is_drawing = |symbol| ('\u{2500}'..='\u{257f}').contains(&symbol);
    let is_joint = |symbol| JOINTS.contains(symbol) || is_drawing(symbol);
    let has_long_stroke = line.contains(is_drawing) || line.contains(['=', '+']);
    let is_framed_water = line.matches(BAR).count() <= 2;
    line.chars().all(|symbol| is_joint(symbol) || " -:".contains(symbol))
        && (has_long_stroke || (!is_framed_water && (line.contains("--") || line.contains(':'))))
}

fn split_characters(line: &str) -> Vec<String> {
    line.chars().filter(|&symbol| is_content(symbol)).map(String::from).collect()
}

/// Stars around a field make it bold. A key beside the board is none of its cells.
fn tidy_field(field: &str) -> String {
    let field = if field.contains('=') { "" } else { field };
    let field = field.replace(|symbol| !is_content(symbol), "");
    Some(field.trim_matches('*')).filter(|rest| !rest.is_empty()).unwrap_or(&field).to_owned()
}

fn is_content(symbol: char) -> bool {
    let is_invisible = matches!(symbol, '\u{200b}' | '\u{fe0f}' | '\u{feff}');
    !(symbol.is_whitespace()
        || is_invisible
        || DELIMITERS.contains(&symbol)
        || PUNCTUATION.contains(symbol))
}

/// A bar at the start or the end of every line of a table is its frame, and no delimiter.
fn strip_frame<'text>(lines: &[&'text str]) -> Vec<&'text str> {
    let table = lines.iter().filter(|line| line.contains(BAR)).collect_vec();
    let has_left = table.iter().all(|line| line.starts_with(BAR));
    let has_right = table.iter().all(|line| line.ends_with(BAR));
    let inside =
        lines.iter().map(|line| line.strip_prefix(BAR).filter(|_| has_left).unwrap_or(line));
    inside.map(|line| line.strip_suffix(BAR).filter(|_| has_right).unwrap_or(line)).collect()
}
