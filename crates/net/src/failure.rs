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
