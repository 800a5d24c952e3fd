use crate::environment;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// At the other end of a pipe. What it is told and asked must never change.
    Program,
    /// A person at a terminal.
    Reader,
    /// A person who has every word read out.
    Listener,
}

impl Audience {
    pub fn detect(is_brief: bool) -> Self {
        match environment::is_at_terminal() {
            _ if is_brief => Self::Listener,
            true => Self::Reader,
            false => Self::Program,
        }
    }
}
