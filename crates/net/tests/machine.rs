//! The link's machine, fed by hand. Nothing here opens a socket.

use std::time::Duration;

use battleship_net::{
    Credentials, Failure, LinkEvent, LinkInput, LinkMachine, LinkOutput, PairKey, Presence,
    RelayUrl, Route, Side, SocketId, Transcript,
};

const PONG: &str = r#"{"type": "pong"}"#;

struct Bench {
    machine: LinkMachine,
    now: Duration,
    outputs: Vec<LinkOutput>,
}

impl Bench {
    fn new(machine: LinkMachine) -> Self {
        Self { machine, now: Duration::ZERO, outputs: Vec::new() }
    }

    fn resume(relay: &str, seed: u8) -> Self {
        let route = Route::Relay(relay.parse().unwrap());
        let key = PairKey::from_exposed(&"7".repeat(64)).unwrap();
        let credentials = Credentials { route, side: Side::Guest, key };
        Self::new(LinkMachine::resume(credentials, Transcript::default(), [seed; 32]))
    }

    fn feed(&mut self, input: LinkInput) {
        self.outputs.extend(self.machine.handle(input, self.now));
    }

    /// Lets time pass until the machine dials, and returns the socket and the URL.
    fn await_call(&mut self) -> (SocketId, String) {
        loop {
            let calls =
                self.outputs.extract_if(.., |output| matches!(output, LinkOutput::Dial(..)));
            if let Some(LinkOutput::Dial(id, route)) = calls.last() {
                return (id, route.spell_url());
            }
            self.now = self.machine.deadline().unwrap();
            self.feed(LinkInput::Time);
        }
    }

    /// Returns the time of the call.
    fn greet(&mut self, welcome: &str) -> Duration {
        let (id, _) = self.await_call();
        self.feed(LinkInput::Opened(id));
        let reply = format!(r#"{{"type": "welcome", "welcome": {welcome}}}"#);
        self.feed(LinkInput::Read(id, reply.into_bytes()));
        self.now
    }

    fn has_reported(&self, event: LinkEvent) -> bool {
        self.outputs.contains(&LinkOutput::Report(event))
    }
}

#[test]
fn the_public_relay_is_tried_with_tls_and_then_without() {
    let route = Route::Relay(RelayUrl::public());
    let mut bench = Bench::new(LinkMachine::host(route, String::new(), [0; 32]));
    assert_eq!(bench.await_call().1, "wss://relay.magic-wormhole.io/v1");
    let (id, url) = bench.await_call();
    assert_eq!(url, "ws://relay.magic-wormhole.io:4000/v1");
    bench.feed(LinkInput::Broken(id, Failure::Status(502)));
    assert!(bench.machine.has_ended());
}

#[test]
fn no_other_relay_is_ever_tried_without_tls() {
    let mut bench = Bench::resume("wss://relay.example/v1", 0);
    for _ in 0..3 {
        assert_eq!(bench.await_call().1, "wss://relay.example/v1");
    }
}

#[test]
fn a_relay_that_refuses_is_quoted_and_asked_ever_less_often_but_not_by_all_at_once() {
    let list_pauses = |seed| {
        let mut bench = Bench::resume("wss://relay.example/v1", seed);
        let times: Vec<_> = (0..12).map(|_| bench.greet(r#"{"error": "closed"}"#)).collect();
        let refusal = Failure::RelayRefusal("closed".to_owned());
        assert!(bench.has_reported(LinkEvent::Presence(Presence::Blocked(refusal))));
        times.windows(2).map(|pair| (pair[1] - pair[0]).as_secs()).collect::<Vec<_>>()
    };
    let pauses = list_pauses(1);
    assert!((4..=8).contains(&pauses[0]), "{pauses:?}");
    assert!(pauses[3..].iter().all(|pause| (30..=60).contains(pause)), "{pauses:?}");
    assert_ne!(pauses, list_pauses(2));
}

#[test]
fn a_relay_learns_the_version_and_may_ask_for_a_permission() {
    let mut bench = Bench::resume("wss://relay.example/v1", 0);
    bench.greet(r#"{"permission-required": {"hashcash": {"bits": 6}}}"#);
    let version = format!(r#""client_version":["battleship","{}"]"#, env!("CARGO_PKG_VERSION"));
    let has_version = |output: &LinkOutput| matches!(output, LinkOutput::Send(_, bytes) if String::from_utf8_lossy(bytes).contains(&version));
    assert!(bench.outputs.iter().any(has_version));
    assert!(
        bench.has_reported(LinkEvent::Presence(Presence::Blocked(Failure::PermissionRequired)))
    );

    let mut bench = Bench::resume("wss://relay.example/v1", 0);
    bench.greet(r#"{"permission-required": {"none": {}, "hashcash": {}}}"#);
    assert!(!bench.outputs.iter().any(|output| matches!(output, LinkOutput::Close(_))));
}

#[test]
fn a_link_that_wakes_drops_a_dead_connection_soon_and_keeps_a_live_one() {
    for is_alive in [true, false] {
        let mut bench = Bench::resume("wss://relay.example/v1", 0);
        let (id, _) = bench.await_call();
        bench.feed(LinkInput::Opened(id));
        bench.feed(LinkInput::Read(id, PONG.into()));
        bench.feed(LinkInput::Woken);
        if is_alive {
            bench.feed(LinkInput::Read(id, PONG.into()));
        }
        bench.now = Duration::from_secs(5);
        bench.feed(LinkInput::Time);
        assert_eq!(bench.outputs.contains(&LinkOutput::Close(id)), !is_alive);
    }
}

#[test]
fn a_link_that_slept_while_an_answer_was_owed_waits_no_longer_for_that() {
    let mut bench = Bench::resume("wss://relay.example/v1", 0);
    let (id, _) = bench.await_call();
    bench.feed(LinkInput::Opened(id));
    bench.feed(LinkInput::Woken);
    bench.await_call();
    assert!(bench.now < Duration::from_secs(5));
}

#[test]
fn a_link_that_wakes_dials_at_once_however_long_it_meant_to_rest() {
    let mut bench = Bench::resume("wss://relay.example/v1", 0);
    for _ in 0..12 {
        let (id, _) = bench.await_call();
        bench.feed(LinkInput::Broken(id, Failure::Status(502)));
    }
    let waking_time = bench.now;
    bench.feed(LinkInput::Woken);
    bench.await_call();
    assert_eq!(bench.now, waking_time);
}

#[test]
fn a_guest_hears_soon_that_nobody_answers_and_waits_ten_minutes_for_a_sleeping_host() {
    let route = Route::Relay("wss://relay.example/v1".parse().unwrap());
    let code = "7-oak-gull-rum".parse().unwrap();
    let mut bench = Bench::new(LinkMachine::join(route, code, String::new(), [0; 32]));
    let (id, _) = bench.await_call();
    bench.feed(LinkInput::Opened(id));
    bench.feed(LinkInput::Read(id, r#"{"type": "claimed", "mailbox": "box"}"#.into()));
    bench.feed(LinkInput::Read(id, PONG.into()));
    for (seconds, event) in
        [(15, LinkEvent::Presence(Presence::Away)), (600, LinkEvent::Failed(Failure::NoHost))]
    {
        bench.now = bench.machine.deadline().unwrap();
        bench.feed(LinkInput::Time);
        assert_eq!(bench.now.as_secs(), seconds);
        assert!(bench.has_reported(event));
    }
}
