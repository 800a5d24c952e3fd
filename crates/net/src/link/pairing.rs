//! How a code becomes a key: SPAKE2, and then a sealed greeting each way, which shows that both had
//! the same code. Nothing here does any I/O.

use std::time::Duration;

use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::key::{PairKey, Sealed, SealedPart, Side};
use super::packet::{Attempt, PairingStep};
use crate::code::Code;
use crate::transcript::LONGEST_TEXT;

/// How long either side waits for the relay or the other.
pub const PATIENCE: Duration = Duration::from_secs(7);
/// Each offer lets a guest test one guess, whether or not it ever answers.
const MOST_TRIES: usize = 3;

/// What pairing gives each side.
#[derive(Debug)]
pub struct Pact {
    pub key: PairKey,
    /// The other side's.
    pub greeting: String,
}

/// A host's side of one code.
pub struct Invitation {
    code: Code,
    tries: usize,
    offers: Vec<(Attempt, PairKey)>,
}

pub enum HostAnswer {
    Ignore,
    Reply(PairingStep),
    Wrong,
    Paired(Pact, PairingStep),
}

/// A guest's side of one try.
pub struct Guess(Spake2<Ed25519Group>);

impl Invitation {
    pub fn new(code: Code) -> Self {
        Self { code, tries: 0, offers: Vec::new() }
    }

    pub fn count_tries_left(&self) -> usize {
        MOST_TRIES - self.tries
    }

    pub fn has_open_offer(&self) -> bool {
        !self.offers.is_empty()
    }

    pub fn judge(&mut self, attempt: Attempt, step: PairingStep, greeting: &str) -> HostAnswer {
        let offer = self.offers.iter().position(|(offered, _)| *offered == attempt);
        match (step, offer) {
            (PairingStep::Request(_), None) if self.tries == MOST_TRIES => {
                HostAnswer::Reply(PairingStep::Refusal)
            }
            (PairingStep::Request(half), None) => {
                self.offer(attempt, &half, greeting).map_or(HostAnswer::Ignore, HostAnswer::Reply)
            }
            (PairingStep::Proof(sealed), Some(offer)) => {
                let Some(pact) = Pact::new(self.offers.remove(offer).1, Side::Guest, &sealed)
                else {
                    return HostAnswer::Wrong;
                };
                let welcome =
                    PairingStep::Welcome(pact.key.seal(Side::Host, SealedPart::Welcome, &[]));
                HostAnswer::Paired(pact, welcome)
            }
            (PairingStep::Mismatch, Some(offer)) => {
                self.offers.remove(offer);
                HostAnswer::Wrong
            }
            _ => HostAnswer::Ignore,
        }
    }

    fn offer(
        &mut self,
        attempt: Attempt,
        guest_half: &[u8],
        greeting: &str,
    ) -> Option<PairingStep> {
        let [guest, host] = list_identities();
        let (exchange, half) =
            Spake2::<Ed25519Group>::start_b(&Password::new(self.code.to_string()), &guest, &host);
        let key = PairKey::new(exchange.finish(guest_half).ok()?)?;
        let sealed = key.seal(Side::Host, SealedPart::Greeting, greeting.as_bytes());
        self.tries += 1;
        self.offers.push((attempt, key));
        Some(PairingStep::Offer(half, sealed))
    }
}

impl Guess {
    /// With the request to send.
    pub fn new(code: &Code) -> (Self, PairingStep) {
        let [guest, host] = list_identities();
        let (exchange, half) = Spake2::start_a(&Password::new(code.to_string()), &guest, &host);
        (Self(exchange), PairingStep::Request(half))
    }

    /// `None` if the code was wrong.
    pub fn open_offer(self, host_half: &[u8], sealed: &Sealed) -> Option<Pact> {
        Pact::new(PairKey::new(self.0.finish(host_half).ok()?)?, Side::Host, sealed)
    }
}

impl Pact {
    fn new(key: PairKey, sender: Side, sealed: &Sealed) -> Option<Self> {
        let greeting = String::from_utf8(key.open(sender, SealedPart::Greeting, sealed)?).ok()?;
        (greeting.len() <= LONGEST_TEXT).then_some(Self { key, greeting })
    }

    pub fn prove(&self, greeting: &str) -> PairingStep {
        PairingStep::Proof(self.key.seal(Side::Guest, SealedPart::Greeting, greeting.as_bytes()))
    }

    pub fn is_welcome(&self, sealed: &Sealed) -> bool {
        self.key.open(Side::Host, SealedPart::Welcome, sealed).is_some()
    }
}

fn list_identities() -> [Identity; 2] {
    [Side::Guest, Side::Host]
        .map(|side| Identity::new(format!("battleship {}", side.name()).as_bytes()))
}
