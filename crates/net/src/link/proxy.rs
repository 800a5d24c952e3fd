//! An HTTP proxy that the environment names, used by CONNECT.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::IpAddr;

use http::Uri;
use ipnet::IpNet;
use percent_encoding::percent_decode_str;

use super::stream::SharedStream;
use crate::failure::Failure;
use crate::route::Address;

const LONGEST_ANSWER: u64 = 16 * 1024;
const MOST_HEADERS: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub struct Proxy {
    address: Address,
    /// A name and a password, with a colon between them.
    credentials: Option<Vec<u8>>,
}

impl Proxy {
    /// The one for this server, if the variables name one and don't exempt it.
    pub fn find(
        server: &Address,
        is_secure: bool,
        read_variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Option<Self>, Failure> {
        let read = |name: &str| {
            let values = [name.to_lowercase(), name.to_owned()].map(|name| read_variable(&name));
            values.into_iter().flatten().find(|value| !value.trim().is_empty())
        };
        if read("NO_PROXY")
            .is_some_and(|list| list.split([',', ' ']).any(|entry| exempts(entry, server)))
        {
            return Ok(None);
        }
        let name = if is_secure { "HTTPS_PROXY" } else { "HTTP_PROXY" };
        // Without the value, which may hold a password.
        let mistake = || Failure::Proxy(format!("in {name} is not of the form http://HOST:PORT"));
        read(name).map(|url| Self::parse(url.trim()).ok_or_else(mistake)).transpose()
    }

    pub fn tunnel(&self, server: &Address) -> Result<SharedStream, Failure> {
        let blame = |cause: &str| Failure::Proxy(format!("{} {cause}", self.address));
        match self.ask(server) {
            Ok((stream, Some(200..300))) => Ok(stream),
            Ok((_, Some(407))) => {
                Err(blame("wants a name and a password that it knows (HTTP 407)"))
            }
            Ok((_, Some(status))) => Err(blame(&format!("did not connect to it (HTTP {status})"))),
            Ok((_, None)) => Err(blame("does not answer in HTTP")),
            Err(error) => Err(blame(&format!("fails: {}", Failure::from(error)))),
        }
    }

    fn parse(url: &str) -> Option<Self> {
        let url: Uri = url.parse().ok()?;
        let authority =
            url.authority().filter(|_| url.scheme_str().is_none_or(|scheme| scheme == "http"))?;
        let credentials =
            authority.as_str().rsplit_once('@').map(|(text, _)| percent_decode_str(text).collect());
        let address =
            Address { host: authority.host().to_owned(), port: authority.port_u16().unwrap_or(80) };
        Some(Self { address, credentials })
    }

    /// With the status of the answer.
    fn ask(&self, server: &Address) -> io::Result<(SharedStream, Option<u16>)> {
        let mut stream = SharedStream::connect(&self.address)?;
        let authorisation = self.credentials.as_ref().map(|credentials| {
            format!("Proxy-Authorization: Basic {}\r\n", data_encoding::BASE64.encode(credentials))
        });
        let request = format!(
            "CONNECT {server} HTTP/1.1\r\nHost: {server}\r\n{}\r\n",
            authorisation.unwrap_or_default()
        );
        stream.write_all(request.as_bytes())?;
        // The server says nothing until it is spoken to, so no byte of its is read here.
        let status = read_status(BufReader::new(stream.clone().take(LONGEST_ANSWER)))?;
        Ok((stream, status))
    }
}

fn read_status(mut answer: impl BufRead) -> io::Result<Option<u16>> {
    let mut head = Vec::new();
    while answer.read_until(b'\n', &mut head)? > 0 {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut response = httparse::Response::new(&mut headers);
        match response.parse(&head) {
            Ok(httparse::Status::Partial) => {}
            outcome => return Ok(outcome.ok().and(response.code)),
        }
    }
    Ok(None)
}

/// An entry is `*`, a network, or a host that may have a port. A name stands for its subdomains too.
fn exempts(entry: &str, server: &Address) -> bool {
    let host = server.host().to_lowercase();
    let entry = entry.to_lowercase();
    let name = entry.strip_suffix(&format!(":{}", server.port)).unwrap_or(&entry);
    let name = name.trim_start_matches(['*', '.']).trim_matches(['[', ']']);
    match (host.parse::<IpAddr>(), entry.parse::<IpNet>()) {
        _ if entry == "*" || name == host => true,
        (Ok(number), Ok(network)) => network.contains(&number),
        (Ok(_), _) => false,
        _ => host.strip_suffix(name).is_some_and(|start| start.ends_with('.')),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(
        server: &str,
        is_secure: bool,
        variables: &[(&str, &str)],
    ) -> Result<Option<Proxy>, Failure> {
        let read = |name: &str| {
            variables.iter().find(|(set, _)| *set == name).map(|(_, value)| value.to_string())
        };
        Proxy::find(&server.parse().unwrap(), is_secure, read)
    }

    #[test]
    fn each_scheme_has_its_variable_in_either_case() {
        let variables =
            [("https_proxy", "http://ann:p%40ss@secure:3128/"), ("HTTP_PROXY", "plain")];
        let [secure, plain] = [true, false]
            .map(|is_secure| find("127.0.0.1:1", is_secure, &variables).unwrap().unwrap());
        assert_eq!(
            (secure.address.to_string(), secure.credentials),
            ("secure:3128".to_owned(), Some(b"ann:p@ss".to_vec()))
        );
        assert_eq!((plain.address.to_string(), plain.credentials), ("plain:80".to_owned(), None));
        assert_eq!(find("relay:1", false, &[variables[0], ("http_proxy", "")]), Ok(None));
    }

    #[test]
    fn a_proxy_of_another_kind_is_named_without_its_password() {
        let failure =
            find("relay:1", true, &[("HTTPS_PROXY", "socks5://ann:secret@proxy:1")]).unwrap_err();
        assert_eq!(
            failure.to_string(),
            "the proxy in HTTPS_PROXY is not of the form http://HOST:PORT"
        );
    }

    #[test]
    fn only_what_no_proxy_lists_is_exempt() {
        for (list, server, is_exempt) in [
            ("*", "relay.example:443", true),
            ("other, .Example", "relay.example:443", true),
            ("*.example", "relay.example:443", true),
            ("ample,", "relay.example:443", false),
            ("relay.example:443", "relay.example:443", true),
            ("relay.example:80", "relay.example:443", false),
            ("10.0.0.0/8", "10.1.2.3:443", true),
            ("2.3", "10.1.2.3:443", false),
            ("::1", "[::1]:443", true),
            ("localhost", "127.0.0.1:443", false),
        ] {
            let proxy = find(server, true, &[("HTTPS_PROXY", "proxy:1"), ("no_proxy", list)]);
            assert_eq!(proxy.unwrap().is_none(), is_exempt, "{list} {server}");
        }
    }
}
