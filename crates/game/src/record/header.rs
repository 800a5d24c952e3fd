use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;

use super::line::RecordLine;

/// The lines before the actions, each a name and a value, that have not been read yet.
pub(super) struct Header<'text>(Vec<RecordLine<'text>>);

impl<'text> Header<'text> {
    pub fn new(lines: &[RecordLine<'text>]) -> Self {
        Self(lines.to_vec())
    }

    /// Of a text that is all header.
    pub fn split(text: &'text str) -> Self {
        Self((1..).zip(text.lines()).map(|(number, line)| RecordLine::new(number, line)).collect())
    }

    pub fn take_all(&mut self, name: &str) -> Vec<RecordLine<'text>> {
        self.0.extract_if(.., |line| line.starts_with(name)).collect()
    }

    pub fn take(&mut self, name: &str) -> Option<RecordLine<'text>> {
        let position = self.0.iter().position(|line| line.starts_with(name))?;
        Some(self.0.remove(position))
    }

    pub fn parse<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<T> {
        self.parse_if_present(name)?.with_context(|| report_missing(name))
    }

    pub fn parse_if_present<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        self.read(name, str::parse)
    }

    /// For a field that is one of a few names.
    pub fn choose<T: Copy + Display>(&mut self, name: &str, choices: &[T]) -> Result<T> {
        self.choose_if_present(name, choices)?.with_context(|| report_missing(name))
    }

    pub fn choose_if_present<T: Copy + Display>(
        &mut self,
        name: &str,
        choices: &[T],
    ) -> Result<Option<T>> {
        self.read(name, |value| {
            let choice =
                choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(value));
            choice.copied().ok_or_else(|| format!("choose from {}", choices.iter().format(", ")))
        })
    }

    pub fn check_all_used(&self) -> Result<()> {
        let reject = |line: &RecordLine| {
            line.locate(Err(anyhow!("'{:.40}' does not belong here", line.text)))
        };
        self.0.first().map_or(Ok(()), reject)
    }

    pub fn read<T, Cause: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Cause>,
    ) -> Result<Option<T>> {
        let read = |line: RecordLine| {
            line.locate(
                parse(line.rest)
                    .map_err(|cause| anyhow!("bad {name} '{:.40}': {cause}", line.rest)),
            )
        };
        self.take(name).map(read).transpose()
    }
}

fn report_missing(name: &str) -> String {
    format!("it has no `{name}` line")
}
