//! The frame of a stored text: its signature and version, a header, actions and an end.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use itertools::chain;

use super::folding;
use super::header::Header;
use super::line::RecordLine;
use crate::store::NewerVersion;

pub const ACTIONS: &str = "actions";
/// Shows that the file was not cut short.
pub const END: &str = "end";

pub struct Format {
    pub signature: &'static str,
    /// The one that is written, and the latest that is read.
    pub version: u32,
    /// What such a text is called in an error.
    pub noun: &'static str,
}

impl Format {
    pub fn write(
        &self,
        header: impl IntoIterator<Item = String>,
        actions: impl IntoIterator<Item = String>,
        text: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let signature = format!("{} {}", self.signature, self.version);
        chain!([signature], header, [ACTIONS.to_owned()], actions, [END.to_owned()])
            .try_for_each(|line| writeln!(text, "{}", folding::fold(&line)))
    }

    /// `interpret` is given the version, the header and the actions. It must use the whole header.
    pub fn read<T>(
        &self,
        text: &str,
        interpret: impl FnOnce(u64, &mut Header, &[RecordLine]) -> Result<T>,
    ) -> Result<T> {
        let contents = folding::unfold(text);
        let lines: Vec<_> =
            contents.iter().map(|(number, text)| RecordLine::new(*number, text)).collect();
        let version = self.read_version(&lines)?;
        let [_, body @ .., last] = lines.as_slice() else { bail!("it is cut short") };
        ensure!(last.is(END), "it is cut short");
        let split = body.iter().position(|line| line.is(ACTIONS));
        let split = split.with_context(|| format!("it has no `{ACTIONS}` line"))?;
        let mut header = Header::new(&body[..split]);
        let value = interpret(version, &mut header, &body[split + 1..])?;
        header.check_all_used().map(|()| value)
    }

    fn read_version(&self, lines: &[RecordLine]) -> Result<u64> {
        let first = lines.first().filter(|first| first.starts_with(self.signature));
        let version =
            first.and_then(|first| first.rest.parse().ok()).filter(|&version| version > 0);
        let version = version.with_context(|| format!("it is not {}", self.noun))?;
        Ok(NewerVersion::check(version, self.version).map(|()| version)?)
    }
}
