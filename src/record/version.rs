use std::fmt;

/// A file that a later release wrote. It must be left alone.
#[derive(Debug)]
pub struct NewerVersion(u64);

impl NewerVersion {
    pub fn check(found: u64, known: u32) -> Result<(), Self> {
        if found > known.into() { Err(Self(found)) } else { Ok(()) }
    }
}

impl fmt::Display for NewerVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "it is from a newer version of battleship (format {}); upgrade to open it",
            self.0
        )
    }
}

impl std::error::Error for NewerVersion {}
