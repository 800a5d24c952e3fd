//! The two ways by which programs reach each other.

use std::fmt;
use std::str::FromStr;

use http::Uri;
use http::uri::Authority;
use thiserror::Error;

const WEB_PORT: u16 = 80;

/// How the two sides reach each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Both connect outward to a magic-wormhole mailbox server.
    Relay(RelayUrl),
    /// The host listens at this address, and the guest connects to it.
    Direct(Address),
}

/// Where a mailbox server is, such as `ws://relay.example:4000/v1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl {
    address: Address,
    path: String,
}

/// A host's name or number, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(crate) host: String,
    pub(crate) port: u16,
}

/// Text that names no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadRoute {
    /// It is no URL that starts with `ws://`.
    #[error("a relay is a URL that starts with ws://, such as ws://relay.example:4000/v1")]
    Relay,
    /// It is not `host:port`.
    #[error("an address is a host and a port, such as 192.168.1.20:7447")]
    Address,
}

#[cfg(feature = "link")]
impl Route {
    pub(crate) fn address(&self) -> &Address {
        match self {
            Self::Relay(url) => &url.address,
            Self::Direct(address) => address,
        }
    }

    pub(crate) fn spell_url(&self) -> String {
        match self {
            Self::Relay(url) => url.to_string(),
            Self::Direct(address) => format!("ws://{address}/"),
        }
    }
}

impl Address {
    /// Every IPv4 address of this machine, to listen at.
    pub fn any(port: u16) -> Self {
        Self { host: "0.0.0.0".to_owned(), port }
    }
}

impl FromStr for Address {
    type Err = BadRoute;

    fn from_str(text: &str) -> Result<Self, BadRoute> {
        let authority: Authority = text.trim().parse().map_err(|_| BadRoute::Address)?;
        let port = authority.port_u16().filter(|_| !authority.host().is_empty());
        Ok(Self { host: authority.host().to_owned(), port: port.ok_or(BadRoute::Address)? })
    }
}

impl FromStr for RelayUrl {
    type Err = BadRoute;

    fn from_str(text: &str) -> Result<Self, BadRoute> {
        let url: Uri = text.trim().parse().map_err(|_| BadRoute::Relay)?;
        let is_plain = url.scheme_str().is_some_and(|scheme| scheme.eq_ignore_ascii_case("ws"));
        let host = url.host().filter(|host| is_plain && !host.is_empty()).ok_or(BadRoute::Relay)?;
        let has_port = url.authority().is_some_and(|authority| !authority.as_str().ends_with(host));
        let port = if has_port { url.port_u16().ok_or(BadRoute::Relay)? } else { WEB_PORT };
        let address = Address { host: host.to_owned(), port };
        Ok(Self {
            address,
            path: url.path_and_query().map(ToString::to_string).unwrap_or_default(),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.host, self.port)
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "ws://{}{}", self.address, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_read_and_written() {
        for text in ["127.0.0.1:1", "[::1]:7447", "localhost:65535"] {
            assert_eq!(text.parse::<Address>().unwrap().to_string(), text);
        }
        for text in ["", "localhost", ":7447", "localhost:65536", "a b:1", "\x1b[2J:1"] {
            assert_eq!(text.parse::<Address>(), Err(BadRoute::Address), "{text}");
        }
        let url: RelayUrl = " WS://localhost/v1 ".parse().unwrap();
        assert_eq!(url.to_string(), "ws://localhost:80/v1");
        for text in [
            "",
            "localhost:4000",
            "ws://localhost:99999/v1",
            "ws://localhost:40o0/v1",
            "wss://localhost/v1",
            "http://localhost/v1",
        ] {
            assert_eq!(text.parse::<RelayUrl>(), Err(BadRoute::Relay), "{text}");
        }
    }
}
