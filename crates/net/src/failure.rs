use std::io::{self, ErrorKind};

use thiserror::Error;

/// Why the other side could not be reached.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Failure {
    /// The relay or the host can't be connected to, or the connection broke. With the cause.
    #[error("{0}")]
    Unreachable(String),
    /// Another program listens at the address.
    #[error("the port is in use")]
    PortInUse,
    /// The address can't be listened at. With the cause.
    #[error("{0}")]
    CannotListen(String),
    /// The relay will not serve. With its own words, which may hold anything.
    #[error("{0}")]
    RelayRefusal(String),
    /// No host answered.
    #[error("nobody answers")]
    NoHost,
    /// The host has another code.
    #[error("the code is wrong")]
    WrongCode,
    /// The host has its guest already, or is changing its code.
    #[error("the seat is taken")]
    SeatTaken,
}

impl Failure {
    pub(crate) fn silence() -> Self {
        Self::Unreachable("there is no answer".to_owned())
    }

    pub(crate) fn from_listening(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::AddrInUse => Self::PortInUse,
            _ => Self::CannotListen(describe(error)),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if is_timeout(&error) { Self::silence() } else { Self::Unreachable(describe(&error)) }
    }
}

impl From<tungstenite::Error> for Failure {
    fn from(error: tungstenite::Error) -> Self {
        use tungstenite::Error::{Capacity, ConnectionClosed, Io, Protocol};
        use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

        Self::Unreachable(
            match error {
                Io(error) => return error.into(),
                ConnectionClosed | Protocol(ResetWithoutClosingHandshake) => {
                    "the connection was closed"
                }
                Capacity(_) => "it sent too much",
                _ => "something else answers there",
            }
            .to_owned(),
        )
    }
}

pub fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
}

/// Without the number that the system adds.
fn describe(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}
