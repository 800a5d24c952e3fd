//! What goes over a link, in the postcard format. Variants and fields are known by their order, so
//! the order is part of the protocol.

use rand::CryptoRng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::key::{PairKey, Sealed, SealedPart, Side};
use crate::transcript::LONGEST_TEXT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Packet {
    Frame(Sealed),
    Pairing(Attempt, PairingStep),
}

/// A guest's random name for one try at a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt(pub [u8; 8]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PairingStep {
    /// From the guest: its half of SPAKE2.
    Request(Vec<u8>),
    /// From the host: its half, and its greeting.
    Offer(Vec<u8>, Sealed),
    /// From the guest: its greeting.
    Proof(Sealed),
    /// From the host: this guest has the seat.
    Welcome(Sealed),
    /// From the guest: it could not open the offer.
    Mismatch,
    /// From the host: the seat is not to be had.
    Refusal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// How many messages the sender has on disk.
    pub acknowledged: u64,
    pub content: FrameContent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FrameContent {
    /// With its number, counting from 0.
    Message(u64, String),
    Acknowledgement,
    /// Asks for an echo. A relay replays old frames, so nothing else shows that a side is there.
    Probe(Token),
    Echo(Token),
    Goodbye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 8]);

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every packet has an encoding")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

impl Frame {
    pub fn seal(&self, key: &PairKey, sender: Side, random: &mut impl CryptoRng) -> Vec<u8> {
        encode(&Packet::Frame(key.seal(sender, SealedPart::Frame, &encode(self), random)))
    }

    pub fn open(key: &PairKey, sender: Side, bytes: &[u8]) -> Option<Self> {
        let Packet::Frame(sealed) = decode(bytes)? else { return None };
        let is_too_long = |frame: &Self| matches!(&frame.content, FrameContent::Message(_, text) if text.len() > LONGEST_TEXT);
        decode(&key.open(sender, SealedPart::Frame, &sealed)?).filter(|frame| !is_too_long(frame))
    }
}
