//! How a code becomes a key: SPAKE2, and then a sealed greeting each way, which shows that both had
//! the same code. Nothing here does any I/O.

use rand::{CryptoRng, RngExt};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::code::Code;
use crate::key::{PairKey, Sealed, SealedPart, Side};
use crate::packet::{Attempt, PairingStep};
use crate::transcript::LONGEST_TEXT;

/// Each offer lets a guest test one guess, whether or not it ever answers.
const MOST_TRIES: usize = 3;

/// What pairing gives each side.
#[derive(Clone, Debug)]
pub struct Pact {
    pub key: PairKey,
    /// The other side's.
    pub greeting: String,
}

/// A host's side of one code.
pub struct Invitation {
    pub code: Code,
    offers: Vec<Offer>,
}

struct Offer {
    attempt: Attempt,
    step: PairingStep,
    /// Until the guest has answered.
    key: Option<PairKey>,
}

pub enum HostAnswer {
    Ignore,
    Offer(PairingStep),
    /// The request has come before, and this was the offer.
    Repeat(PairingStep),
    Refuse,
    Wrong,
    Paired(Pact),
}

/// A guest's side of one try.
pub struct Guess(Spake2<Ed25519Group>);

impl Invitation {
    pub fn new(code: Code) -> Self {
        Self { code, offers: Vec::new() }
    }

    pub fn count_tries_left(&self) -> usize {
        MOST_TRIES - self.offers.len()
    }

    pub fn has_open_offer(&self) -> bool {
        self.offers.iter().any(|offer| offer.key.is_some())
    }

    /// A step that comes again, as after a break, costs no second try.
    pub fn judge(
        &mut self,
        attempt: Attempt,
        step: &PairingStep,
        greeting: &str,
        random: &mut impl CryptoRng,
    ) -> HostAnswer {
        let has_tries = self.count_tries_left() > 0;
        match (step, self.offers.iter_mut().find(|offer| offer.attempt == attempt)) {
            (PairingStep::Request(_), Some(offer)) => HostAnswer::Repeat(offer.step.clone()),
            (PairingStep::Request(half), None) if has_tries => self
                .offer(attempt, half, greeting, random)
                .map_or(HostAnswer::Ignore, HostAnswer::Offer),
            (PairingStep::Request(_), None) => HostAnswer::Refuse,
            (PairingStep::Proof(sealed), Some(offer)) => offer.close(Some(sealed)),
            (PairingStep::Mismatch, Some(offer)) => offer.close(None),
            _ => HostAnswer::Ignore,
        }
    }

    fn offer(
        &mut self,
        attempt: Attempt,
        guest_half: &[u8],
        greeting: &str,
        random: &mut impl CryptoRng,
    ) -> Option<PairingStep> {
        let [guest, host] = list_identities();
        let password = Password::new(self.code.to_string());
        let (exchange, half) =
            Spake2::<Ed25519Group>::start_b_with_rng(&password, &guest, &host, fork(random));
        let key = PairKey::new(exchange.finish(guest_half).ok()?)?;
        let sealed = key.seal(Side::Host, SealedPart::Greeting, greeting.as_bytes(), random);
        let step = PairingStep::Offer(half, sealed);
        self.offers.push(Offer { attempt, step: step.clone(), key: Some(key) });
        Some(step)
    }
}

impl Offer {
    /// Only the first answer counts.
    fn close(&mut self, proof: Option<&Sealed>) -> HostAnswer {
        let Some(key) = self.key.take() else { return HostAnswer::Ignore };
        let pact = proof.and_then(|sealed| Pact::new(key, Side::Guest, sealed));
        pact.map_or(HostAnswer::Wrong, HostAnswer::Paired)
    }
}

impl Guess {
    /// With the request to send.
    pub fn new(code: &Code, random: &mut impl CryptoRng) -> (Self, PairingStep) {
        let [guest, host] = list_identities();
        let password = Password::new(code.to_string());
        let (exchange, half) = Spake2::start_a_with_rng(&password, &guest, &host, fork(random));
        (Self(exchange), PairingStep::Request(half))
    }

    /// `None` if the code was wrong.
    pub fn open_offer(self, host_half: &[u8], sealed: &Sealed) -> Option<Pact> {
        Pact::new(PairKey::new(self.0.finish(host_half).ok()?)?, Side::Host, sealed)
    }
}

impl Pact {
    pub fn new(key: PairKey, sender: Side, sealed: &Sealed) -> Option<Self> {
        let greeting = String::from_utf8(key.open(sender, SealedPart::Greeting, sealed)?).ok()?;
        (greeting.len() <= LONGEST_TEXT).then_some(Self { key, greeting })
    }

    pub fn prove(&self, greeting: &str, random: &mut impl CryptoRng) -> PairingStep {
        PairingStep::Proof(self.key.seal(
            Side::Guest,
            SealedPart::Greeting,
            greeting.as_bytes(),
            random,
        ))
    }

    pub fn welcome(&self, random: &mut impl CryptoRng) -> PairingStep {
        PairingStep::Welcome(self.key.seal(Side::Host, SealedPart::Welcome, &[], random))
    }

    pub fn is_welcome(&self, sealed: &Sealed) -> bool {
        self.key.open(Side::Host, SealedPart::Welcome, sealed).is_some()
    }
}

fn list_identities() -> [Identity; 2] {
    [Side::Guest, Side::Host]
        .map(|side| Identity::new(format!("battleship {}", side.name()).as_bytes()))
}

fn fork(random: &mut impl CryptoRng) -> ChaCha20Rng {
    ChaCha20Rng::from_seed(random.random())
}
