use anyhow::{Context, Result};

/// A line that has some content, split after its first word.
#[derive(Clone, Copy)]
pub struct RecordLine<'text> {
    number: usize,
    pub text: &'text str,
    word: &'text str,
    pub rest: &'text str,
}

impl<'text> RecordLine<'text> {
    pub fn new(number: usize, text: &'text str) -> Self {
        let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        Self { number, text, word, rest: rest.trim_start() }
    }

    pub fn starts_with(self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }

    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn locate<T>(self, outcome: Result<T>) -> Result<T> {
        outcome.with_context(|| format!("line {}", self.number))
    }
}
