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
    /// The relay serves only those who prove something that this program can't.
    #[error("it asks for a permission that this game can't give")]
    PermissionRequired,
    /// A web server answered with this status, and opened no connection to the relay.
    #[error("{} (HTTP {})", explain_status(*.0), .0)]
    Status(u16),
    /// The proxy that the environment names is what fails. With the cause.
    #[error("the proxy {0}")]
    Proxy(String),
    /// A browser lets a page that came by https reach only a relay with TLS.
    #[error("a page that came by https may only use wss://")]
    Insecure,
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
    /// Nothing has come, not even a refusal.
    pub fn silence() -> Self {
        Self::Unreachable("there is no answer".to_owned())
    }

    /// The other end has hung up.
    pub fn closure() -> Self {
        Self::Unreachable("the connection was closed".to_owned())
    }

    /// Whether the relay has heard this program, and wants to be left alone.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self, Self::RelayRefusal(_) | Self::PermissionRequired | Self::Status(429))
    }
}

fn explain_status(status: u16) -> &'static str {
    match status {
        429 => "it has had too many requests",
        502..=504 => "its gateway answers, but the server behind it is down",
        401 | 403 => "it forbids the connection",
        _ => "something else answers there",
    }
}
