//! Two models in an online match, with the link pretended.

use std::iter;

use battleship_engine::{Preset, RuleOptions};
use battleship_net::{Credentials, LinkEvent, PairKey, Side, Transcript};

use super::{Driver, FLEET, OTHER_FLEET};
use crate::app::Pairing;
use crate::workers::{Connection, Report};

/// What the pretended key identifies the pair as.
pub const IDENTITY: [u8; 32] = [7; 32];

pub struct Friends {
    pub host: Driver,
    pub guest: Driver,
}

/// It leaves the sending to the test.
#[derive(Default)]
pub struct PretendedConnection {
    pairing: Option<Pairing>,
    /// That of the latest link.
    report: Option<Report>,
    /// What the link may send: only what has been saved.
    transcript: Transcript,
}

impl Connection for PretendedConnection {
    fn pair(&mut self, pairing: Pairing, report: Report) {
        self.pairing = Some(pairing);
        self.report = Some(report);
    }

    fn resume(&mut self, _: Credentials, transcript: Transcript, report: Report) {
        self.transcript = transcript;
        self.report = Some(report);
    }

    fn credentials(&self) -> Option<Credentials> {
        let (route, side) = match self.pairing.as_ref()? {
            Pairing::Host { route, .. } => (route, Side::Host),
            Pairing::Join { route, .. } => (route, Side::Guest),
        };
        Some(Credentials {
            route: route.clone(),
            side,
            key: PairKey::from_exposed(&hex::encode(IDENTITY)).ok()?,
        })
    }

    fn save(&mut self, transcript: Transcript) {
        self.transcript = transcript;
    }

    fn hang_up(&mut self) {}
}

impl Driver {
    pub fn pairing(&self) -> Option<&Pairing> {
        self.workers.connection().pairing.as_ref()
    }

    pub fn named(mut self, name: &str) -> Self {
        self.press(&format!("o↑{name}\n\x1b"));
        self
    }

    pub fn hear(&mut self, event: LinkEvent) -> &mut Self {
        self.workers.connection().report.as_ref().unwrap()(event);
        self.settle();
        self
    }

    pub fn hear_message(&mut self, text: &str) -> &mut Self {
        self.hear(LinkEvent::Received(text.to_owned()))
    }

    pub fn hear_greeting(&mut self, greeting: &str) -> &mut Self {
        self.hear(LinkEvent::Paired { identity: IDENTITY, greeting: greeting.to_owned() })
    }

    pub fn greeting(&self) -> String {
        let (Pairing::Host { greeting, .. } | Pairing::Join { greeting, .. }) =
            self.pairing().unwrap();
        greeting.clone()
    }

    pub fn transcript(&self) -> Transcript {
        self.workers.connection().transcript.clone()
    }

    /// Says whether there was anything new.
    fn send_to(&mut self, other: &mut Self) -> bool {
        let own = self.transcript();
        let others = other.transcript();
        let known = others.forgotten + others.received.len() as u64;
        let news = &own.undelivered[(known - own.delivered) as usize..];
        for text in news {
            _ = other.hear_message(text);
        }
        self.hear(LinkEvent::Delivered(known + news.len() as u64));
        !news.is_empty()
    }
}

impl Friends {
    /// The host offers the game of its settings.
    pub fn pair(mut host: Driver, mut guest: Driver) -> Self {
        host.press("o\n\n");
        guest.press("o↓\n7 oak gull rum\n");
        host.hear_greeting(&guest.greeting());
        guest.hear_greeting(&host.greeting());
        let mut friends = Self { host, guest };
        friends.exchange();
        friends
    }

    /// Ann hosts, and Bob joins.
    pub fn meet(options: impl Into<RuleOptions>, theme: &str) -> Self {
        let guest = Driver::new(RuleOptions::default(), theme).named("Bob");
        Self::pair(Driver::new(options, theme).named("Ann"), guest)
    }

    /// They meet again and again until Ann wins the toss.
    pub fn start_duel(theme: &str) -> Self {
        let place_fleets = || {
            let mut friends = Self::meet(Preset::Standard, theme);
            friends.play(FLEET, OTHER_FLEET);
            friends
        };
        let is_anns_turn = |friends: &Self| friends.host.text().contains("Ann's turn");
        iter::repeat_with(place_fleets).take(64).find(is_anns_turn).unwrap()
    }

    pub fn win_duel(theme: &str) -> Self {
        let mut friends = Self::start_duel(theme);
        for (column, cell) in (1..).zip(["a1", "b1", "c1", "e1", "e2"]) {
            friends.play(&format!(":{cell}\n"), &format!(":b{column}\n"));
        }
        friends.play(":a5\n", "");
        friends
    }

    pub fn exchange(&mut self) -> &mut Self {
        while self.host.send_to(&mut self.guest) | self.guest.send_to(&mut self.host) {}
        self
    }

    pub fn play(&mut self, host_keys: &str, guest_keys: &str) -> &mut Self {
        self.host.press(host_keys);
        self.exchange().guest.press(guest_keys);
        self.exchange()
    }
}
