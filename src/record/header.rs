use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};

use super::line::RecordLine;

/// The lines before the actions, each a name and a value, that have not been read yet.
pub(super) struct Header<'text>(Vec<RecordLine<'text>>);

impl<'text> Header<'text> {
    pub fn new(lines: &[RecordLine<'text>]) -> Self {
        Self(lines.to_vec())
    }

    pub fn take_all(&mut self, name: &str) -> Vec<RecordLine<'text>> {
        self.0.extract_if(.., |line| line.starts_with(name)).collect()
    }

    pub fn take(&mut self, name: &str) -> Option<RecordLine<'text>> {
        let position = self.0.iter().position(|line| line.starts_with(name))?;
        Some(self.0.remove(position))
    }

    pub fn parse<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<T> {
        self.parse_if_present(name)?.with_context(|| format!("it has no `{name}` line"))
    }

    pub fn parse_if_present<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        let parse = |line: RecordLine| {
            line.locate(line.rest.parse().map_err(|error| anyhow!("bad {name}: {error}")))
        };
        self.take(name).map(parse).transpose()
    }

    pub fn check_all_used(&self) -> Result<()> {
        self.0
            .first()
            .map_or(Ok(()), |line| line.locate(Err(anyhow!("this line does not belong here"))))
    }
}
