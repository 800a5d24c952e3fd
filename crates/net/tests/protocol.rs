//! A guest that is written from the protocol's description, and shares no code with the crate.

use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use battleship_net::{LONGEST_TEXT, Link, LinkEvent, Route, Transcript};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use sha2::Sha256;
use spake2::{Ed25519Group, Identity, Password, Spake2};
use tungstenite::{Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);
/// A packet's kind and an attempt.
const PAIRING: &[u8] = b"\x01attempt!";

struct Guest {
    host: Link,
    events: Receiver<LinkEvent>,
    socket: WebSocket<TcpStream>,
    code: String,
    key: Vec<u8>,
}

/// For fewer than 128 bytes.
fn count(bytes: &[u8]) -> Vec<u8> {
    [&[bytes.len() as u8], bytes].concat()
}

impl Guest {
    fn connect() -> Self {
        let (sender, events) = mpsc::channel();
        let route = Route::Direct("127.0.0.1:0".parse().unwrap());
        let host = Link::host(route, "Ahoy".into(), move |event| drop(sender.send(event)));
        let Ok(LinkEvent::Invited { code, addresses }) = events.recv() else { panic!() };
        let stream = TcpStream::connect(addresses[0]).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (socket, _) = tungstenite::client("ws://host/", stream).unwrap();
        Self { host, events, socket, code: code.to_string(), key: Vec::new() }
    }

    fn send(&mut self, parts: &[&[u8]]) {
        self.socket.send(Message::binary(parts.concat())).unwrap();
    }

    fn receive(&mut self, opening: &[&[u8]]) -> Vec<u8> {
        let bytes = self.socket.read().unwrap().into_data();
        bytes.strip_prefix(opening.concat().as_slice()).unwrap().to_vec()
    }

    /// Returns the sealed greeting.
    fn request(&mut self) -> Vec<u8> {
        let [guest, host] =
            ["battleship guest", "battleship host"].map(|name| Identity::new(name.as_bytes()));
        let (exchange, half) =
            Spake2::<Ed25519Group>::start_a(&Password::new(&self.code), &guest, &host);
        self.send(&[PAIRING, &[0], &count(&half)]);
        let offer = self.receive(&[PAIRING, &[1, 33]]);
        self.key = exchange.finish(&offer[..33]).unwrap();
        offer[33..].to_vec()
    }

    fn derive(&self, label: &str) -> [u8; 32] {
        let mut bytes = [0; 32];
        let label = format!("battleship {label}");
        Hkdf::<Sha256>::new(None, &self.key).expand(label.as_bytes(), &mut bytes).unwrap();
        bytes
    }

    fn seal(&self, label: &str, plaintext: &[u8]) -> Vec<u8> {
        let cipher = XChaCha20Poly1305::new(&self.derive(label).into());
        let nonce = [9; 24];
        [&nonce[..], &count(&cipher.encrypt(&nonce.into(), plaintext).unwrap())].concat()
    }

    fn open(&self, label: &str, sealed: &[u8]) -> Vec<u8> {
        let cipher = XChaCha20Poly1305::new(&self.derive(label).into());
        cipher.decrypt(sealed[..24].into(), &sealed[25..]).unwrap()
    }

    fn await_event(&self, is_awaited: impl Fn(&LinkEvent) -> bool) -> LinkEvent {
        std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE).unwrap())
            .find(is_awaited)
            .unwrap()
    }
}

#[test]
fn the_bytes_of_pairing_and_of_frames_are_as_described() {
    let mut guest = Guest::connect();
    let greeting = guest.request();
    assert_eq!(guest.open("host greeting", &greeting), b"Ahoy");
    guest.send(&[PAIRING, &[2], &guest.seal("guest greeting", b"Hello")]);
    let welcome = guest.receive(&[PAIRING, &[3]]);
    assert_eq!(guest.open("host welcome", &welcome), b"");
    let paired = LinkEvent::Paired { identity: guest.derive("identity"), greeting: "Hello".into() };
    assert_eq!(guest.events.recv(), Ok(paired));

    guest.send(&[&[0], &guest.seal("guest frame", b"\0\0\0\x02hi")]);
    guest.await_event(|event| *event == LinkEvent::Received("hi".into()));
    let probe = guest.receive(&[&[0]]);
    assert_eq!(guest.open("host frame", &probe)[..2], [0, 2]);
    let [undelivered, received] = ["ho", "hi"].map(|text| vec![text.to_owned()]);
    guest.host.save(Transcript { undelivered, received, ..Transcript::default() });
    let message = guest.receive(&[&[0]]);
    assert_eq!(guest.open("host frame", &message), b"\x01\0\0\x02ho");
}

#[test]
fn guesses_count_even_if_the_guest_never_admits_that_they_were_wrong() {
    let mut guest = Guest::connect();
    for attempt in 0..4 {
        let identity = Identity::new(b"");
        let (_, half) = Spake2::<Ed25519Group>::start_a(&Password::new("a"), &identity, &identity);
        guest.send(&[&[1], &[attempt; 8], &[0], &count(&half)]);
        assert_eq!(guest.receive(&[&[1], &[attempt; 8]])[0], if attempt < 3 { 1 } else { 5 });
    }
    guest.await_event(|event| matches!(event, LinkEvent::Invited { .. }));
}

#[test]
fn a_message_that_is_too_large_ends_its_connection() {
    let mut guest = Guest::connect();
    guest.socket.send(Message::binary(vec![0; 3 * LONGEST_TEXT])).ok();
    assert!(guest.socket.read().is_err());
}
