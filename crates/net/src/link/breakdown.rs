//! What the errors of sockets mean.

use std::io::{self, ErrorKind};

use rustls::CertificateError;

use crate::failure::Failure;

impl Failure {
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
        use tungstenite::Error::{Capacity, ConnectionClosed, Http, Io, Protocol};
        use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

        Self::Unreachable(
            match error {
                Io(error) => return error.into(),
                Http(response) => return Self::Status(response.status().as_u16()),
                ConnectionClosed | Protocol(ResetWithoutClosingHandshake) => {
                    return Self::closure();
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
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(CertificateError::UnknownIssuer)) => {
            "its certificate is from nobody that this machine trusts".to_owned()
        }
        Some(rustls::Error::InvalidCertificate(cause)) => {
            format!("its certificate is not valid: {cause}")
        }
        Some(rustls::Error::InvalidMessage(_)) => "it does not speak TLS".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}
