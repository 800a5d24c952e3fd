//! A script's errors, in words.

use battleship_script::{Error, Fault};

#[derive(Debug, thiserror::Error)]
#[error("{name}, line {}: {}", .fault.line(), .fault.explain())]
pub struct LocatedFault {
    name: String,
    pub fault: Fault,
}

/// An error with the file and the line that it belongs to.
pub fn locate_fault(error: Error, name: &str) -> anyhow::Error {
    match error {
        Error::Fault(fault) => LocatedFault { name: name.to_owned(), fault }.into(),
        Error::Output(error) => anyhow::Error::from(error).context("cannot write the output"),
        Error::Input(error) => anyhow::Error::from(error).context(format!("cannot read {name}")),
    }
}
