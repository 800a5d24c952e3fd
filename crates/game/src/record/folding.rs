//! A long line goes on in lines that start with `+`, so that no mail program has to wrap a record.

use std::borrow::Cow;

const WIDEST_LINE: usize = 72;
pub const CONTINUATION: char = '+';

/// Breaks before a space if there is one, because spaces at the end of a line get lost.
pub fn fold(mut line: &str) -> String {
    let mut folded = String::new();
    while let Some((limit, _)) = line.char_indices().nth(WIDEST_LINE - 1) {
        let words = line[..limit].rsplit_once(' ').map(|(words, _)| words.trim_end());
        let cut = words.filter(|words| !words.is_empty()).map_or(limit, str::len);
        folded += &format!("{}\n{CONTINUATION}", &line[..cut]);
        line = &line[cut..];
    }
    folded + line
}

/// Each whole line that is neither blank nor a comment, with the number of the line it starts on.
pub fn unfold(text: &str) -> Vec<(usize, Cow<'_, str>)> {
    let mut lines: Vec<(usize, Cow<str>)> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        match (line.strip_prefix(CONTINUATION), lines.last_mut()) {
            _ if line.is_empty() || line.starts_with('#') => {}
            (Some(rest), Some((_, start))) => start.to_mut().push_str(rest),
            _ => lines.push((number, line.into())),
        }
    }
    lines
}
