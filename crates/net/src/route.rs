//! The two ways by which programs reach each other.

use std::fmt;
use std::str::FromStr;

use http::Uri;
use http::uri::Authority;
use thiserror::Error;

const PUBLIC_HOST: &str = "relay.magic-wormhole.io";
const PLAIN_PORT: u16 = 80;
const SECURE_PORT: u16 = 443;
/// Where the public relay has the same mailboxes without TLS.
const PUBLIC_PLAIN_PORT: u16 = 4000;

/// How the two sides reach each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Both connect outward to a magic-wormhole mailbox server.
    Relay(RelayUrl),
    /// The host listens at this address, and the guest connects to it.
    Direct(Address),
}

/// Where a mailbox server is, such as `wss://relay.example/v1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl {
    pub(crate) is_secure: bool,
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
    /// It is no URL that starts with `ws://` or `wss://`.
    #[error("a relay is a URL that starts with wss:// or ws://, such as wss://relay.example/v1")]
    Relay,
    /// It is not `host:port`.
    #[error("an address is a host and a port, such as 192.168.1.20:7447")]
    Address,
}

impl Route {
    /// Where its server is.
    pub fn address(&self) -> &Address {
        match self {
            Self::Relay(url) => &url.address,
            Self::Direct(address) => address,
        }
    }

    /// That of its WebSocket server.
    pub fn spell_url(&self) -> String {
        match self {
            Self::Relay(url) => url.to_string(),
            Self::Direct(address) => format!("ws://{address}/"),
        }
    }

    /// Those that lead to the same place, the best first.
    pub(crate) fn list_ways(&self) -> Vec<Self> {
        let is_public = *self == Self::Relay(RelayUrl::public());
        [self.clone()]
            .into_iter()
            .chain(is_public.then(|| Self::Relay(RelayUrl::plain_public())))
            .collect()
    }
}

impl RelayUrl {
    /// That of the magic-wormhole project. If its port 443 fails, its port 4000 is tried.
    pub fn public() -> Self {
        let address = Address { host: PUBLIC_HOST.to_owned(), port: SECURE_PORT };
        Self { is_secure: true, address, path: "/v1".to_owned() }
    }

    /// The name of its machine.
    pub fn host(&self) -> &str {
        self.address.host()
    }

    /// The same relay on its port 4000 alone.
    pub fn plain_public() -> Self {
        let address = Address { host: PUBLIC_HOST.to_owned(), port: PUBLIC_PLAIN_PORT };
        Self { is_secure: false, address, ..Self::public() }
    }
}

impl Address {
    /// Every address of this machine, IPv4 and IPv6, to listen at.
    pub fn any(port: u16) -> Self {
        Self { host: "[::]".to_owned(), port }
    }

    /// A name, or a number with no brackets around it.
    pub fn host(&self) -> &str {
        self.host.trim_matches(['[', ']'])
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
        let is_secure = match url.scheme_str().map(str::to_lowercase).as_deref() {
            Some("wss") => true,
            Some("ws") => false,
            _ => return Err(BadRoute::Relay),
        };
        let host = url.host().filter(|host| !host.is_empty()).ok_or(BadRoute::Relay)?;
        let has_port = url.authority().is_some_and(|authority| !authority.as_str().ends_with(host));
        let port = if has_port {
            url.port_u16().ok_or(BadRoute::Relay)?
        } else if is_secure {
            SECURE_PORT
        } else {
            PLAIN_PORT
        };
        let address = Address { host: host.to_owned(), port };
        Ok(Self {
            is_secure,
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
        match (self.is_secure, &self.address) {
            (true, Address { host, port: SECURE_PORT }) => {
                write!(formatter, "wss://{host}{}", self.path)
            }
            (true, address) => write!(formatter, "wss://{address}{}", self.path),
            (false, address) => write!(formatter, "ws://{address}{}", self.path),
        }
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
        for text in ["wss://localhost/v1", "wss://[::1]:4443/v1"] {
            assert_eq!(text.parse::<RelayUrl>().unwrap().to_string(), text);
        }
        assert_eq!("WSS://relay.magic-wormhole.io:443/v1".parse(), Ok(RelayUrl::public()));
        for text in [
            "",
            "localhost:4000",
            "ws://localhost:99999/v1",
            "ws://localhost:40o0/v1",
            "http://localhost/v1",
        ] {
            assert_eq!(text.parse::<RelayUrl>(), Err(BadRoute::Relay), "{text}");
        }
    }
}
