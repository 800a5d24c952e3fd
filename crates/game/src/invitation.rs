//! The link that opens the page and joins a game. All that it says follows `#`, which no web server sees.

use std::net::SocketAddr;
use std::str::FromStr;

use anyhow::ensure;
use battleship_net::{BadCode, BadRoute, Code, RelayUrl};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const JOIN: &str = "join";
const RELAY: &str = "relay";
const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'&').add(b'#').add(b'[').add(b']');

/// Where the page is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageAddress(String);

/// What follows `#` in the page's address.
#[derive(Debug, PartialEq, Eq)]
pub struct PageRequest {
    pub code: Option<Result<Code, BadCode>>,
    pub relay: Option<Result<RelayUrl, BadRoute>>,
}

impl PageAddress {
    /// That of a host on a local network.
    pub fn at(host: SocketAddr) -> Self {
        Self(format!("http://{host}/"))
    }

    /// The public relay goes without saying.
    pub fn spell_link(&self, code: &Code, relay: Option<&RelayUrl>) -> String {
        let own_relay = relay.filter(|&relay| *relay != RelayUrl::public());
        let ending = own_relay
            .map(|relay| format!("&{RELAY}={}", utf8_percent_encode(&relay.to_string(), RESERVED)));
        format!("{}#{JOIN}={code}{}", self.0, ending.unwrap_or_default())
    }
}

impl FromStr for PageAddress {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let address = text.trim().split('#').next().unwrap_or_default();
        let is_web = address.split_once("://").is_some_and(|(scheme, rest)| {
            ["http", "https"].contains(&scheme.to_lowercase().as_str()) && !rest.is_empty()
        });
        ensure!(
            is_web && address.bytes().all(|byte| byte.is_ascii_graphic()),
            "the page's address is a URL that starts with https:// or http://, and has no spaces"
        );
        Ok(Self(address.to_owned()))
    }
}

impl PageRequest {
    /// From a whole link, or from its `#` on.
    pub fn read(link: &str) -> Self {
        Self { code: parse_field(link, JOIN), relay: parse_field(link, RELAY) }
    }

    /// What follows `#`, less the code, which is good only once.
    pub fn drop_code(fragment: &str) -> String {
        let fields = list_fields(fragment).filter(|field| find_value(field, JOIN).is_none());
        fields.collect::<Vec<_>>().join("&")
    }
}

fn list_fields(link: &str) -> impl Iterator<Item = &str> {
    link.split('#').nth(1).unwrap_or_default().split('&')
}

fn find_value<'field>(field: &'field str, name: &str) -> Option<&'field str> {
    field
        .split_once('=')
        .filter(|(found, _)| found.eq_ignore_ascii_case(name))
        .map(|(_, value)| value)
}

fn parse_field<T: FromStr>(link: &str, name: &str) -> Option<Result<T, T::Err>> {
    let value = list_fields(link).find_map(|field| find_value(field, name))?;
    Some(percent_decode_str(value).decode_utf8_lossy().parse())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "7-oak-gull-rum";

    fn spell_link(page: &str, relay: &str) -> String {
        page.parse::<PageAddress>()
            .unwrap()
            .spell_link(&CODE.parse().unwrap(), relay.parse().ok().as_ref())
    }

    #[test]
    fn a_link_names_any_relay_but_the_public_one_and_reads_back() {
        let public = RelayUrl::public().to_string();
        assert_eq!(
            spell_link(" https://page.example/game/#old ", &public),
            "https://page.example/game/#join=7-oak-gull-rum"
        );
        assert_eq!(
            spell_link("http://page.example", "ws://relay.example:4000/v1"),
            "http://page.example#join=7-oak-gull-rum&relay=ws://relay.example:4000/v1"
        );
        let relay = "wss://[::1]:1/v1?one=%20&join=2";
        let request = PageRequest::read(&spell_link("https://page.example/", relay));
        assert_eq!(request, PageRequest { code: Some(CODE.parse()), relay: Some(relay.parse()) });
    }

    #[test]
    fn a_link_is_read_as_chats_and_people_change_it() {
        for link in [
            "#relay=ws%3A%2F%2Fhere%3A1%2Fv1&join=7%20Oak%20gull%20rum",
            "#JOIN=7+oak+gull+rum.&from=chat&relay=ws://here:1/v1",
        ] {
            let expected =
                PageRequest { code: Some(CODE.parse()), relay: Some("ws://here:1/v1".parse()) };
            assert_eq!(PageRequest::read(link), expected);
        }
        let faulty = PageRequest { code: Some(Err(BadCode)), relay: Some(Err(BadRoute::Relay)) };
        assert_eq!(PageRequest::read("#join=%ff&relay=javascript:alert(1)"), faulty);
        assert_eq!(PageRequest::drop_code("#join=7-oak&relay=ws://here/v1"), "relay=ws://here/v1");
    }

    #[test]
    fn only_a_web_address_is_the_pages() {
        for text in
            ["page.example", "https://", "file:///index.html", "https://a b", "https://\x1b[2J"]
        {
            assert!(text.parse::<PageAddress>().is_err(), "{text}");
        }
    }
}
