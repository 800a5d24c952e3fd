//! Two models in an online match, with the link pretended.

use std::iter;

use battleship_engine::{Preset, RuleOptions};
use battleship_game::library::Library;
use battleship_game::session::SessionId;
use battleship_game::session::online::OnlineMatch;
use battleship_net::{LinkEvent, Transcript};

use super::{Driver, FLEET, OTHER_FLEET};
use crate::app::{LinkWork, Message, Pairing};
use crate::workers::Links;

/// What the pretended key identifies the pair as.
pub const IDENTITY: [u8; 32] = [7; 32];

pub struct Friends {
    pub host: Driver,
    pub guest: Driver,
}

/// It stores a match as the real ones do, and leaves the sending to the test.
pub struct PretendedLinks {
    library: Library,
    /// What the latest link was opened for, and under which id.
    opened: Option<(SessionId, Pairing)>,
}

impl PretendedLinks {
    pub fn new(library: Library) -> Self {
        Self { library, opened: None }
    }
}

impl Links for PretendedLinks {
    fn serve(&mut self, work: LinkWork) {
        match work {
            LinkWork::Pair(id, pairing) => self.opened = Some((id, pairing)),
            LinkWork::Save(state) => {
                self.library.save_match(&state, state.online.as_ref().unwrap()).unwrap()
            }
            LinkWork::HangUp => {}
        }
    }

    fn resume(&mut self, _: SessionId, _: &OnlineMatch) -> anyhow::Result<()> {
        anyhow::bail!("a pretended link has no key")
    }

    fn flush(&mut self) -> anyhow::Result<()> {
        Ok(())
    }

    fn has_unsaved(&self) -> bool {
        false
    }
}

impl Driver {
    pub fn pairing(&self) -> Option<&Pairing> {
        self.workers.links.opened.as_ref().map(|(_, pairing)| pairing)
    }

    pub fn named(mut self, name: &str) -> Self {
        self.press(&format!("o↑{name}\n\x1b"));
        self
    }

    pub fn hear(&mut self, event: LinkEvent) -> &mut Self {
        self.deliver(Message::Link(self.workers.links.opened.as_ref().unwrap().0, event));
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

    /// What the link may send: only what has been saved.
    pub fn transcript(&self) -> Transcript {
        self.saved.as_ref().unwrap().online.as_ref().unwrap().transcribe()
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
