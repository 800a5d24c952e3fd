//! The secret that pairing gives both sides, and what is derived from it.

use std::fmt;

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use thiserror::Error;

/// Which end of a link a program is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one that shows the code.
    Host,
    /// The one that types it.
    Guest,
}

/// The secret that two paired programs share. Whoever has it can take either's place.
#[derive(Clone, PartialEq, Eq)]
pub struct PairKey([u8; 32]);

/// Text that is not a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a key is 64 hexadecimal digits")]
pub struct BadPairKey;

/// Bytes that only the other side can read, and that nobody else can have made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sealed {
    nonce: [u8; 24],
    ciphertext: Vec<u8>,
}

/// What is sealed. Each has its own keys, so that none can be passed off as another.
#[derive(Clone, Copy)]
pub(crate) enum SealedPart {
    Greeting,
    Welcome,
    Frame,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }
}

impl PairKey {
    pub(crate) fn new(shared_secret: Vec<u8>) -> Option<Self> {
        shared_secret.try_into().ok().map(Self)
    }

    /// Reads what [`PairKey::expose`] wrote.
    pub fn from_exposed(digits: &str) -> Result<Self, BadPairKey> {
        hex::decode(digits).ok().and_then(Self::new).ok_or(BadPairKey)
    }

    /// The secret as hexadecimal digits, to keep where only its owner can read it.
    pub fn expose(&self) -> String {
        hex::encode(self.0)
    }

    pub(crate) fn identify(&self) -> [u8; 32] {
        self.derive("identity")
    }

    pub(crate) fn name_mailbox(&self) -> String {
        hex::encode(self.derive("mailbox"))
    }

    pub(crate) fn seal(
        &self,
        sender: Side,
        part: SealedPart,
        plaintext: &[u8],
        random: &mut impl CryptoRng,
    ) -> Sealed {
        let nonce: [u8; 24] = random.random();
        let ciphertext = self.build_cipher(sender, part).encrypt(&nonce.into(), plaintext);
        Sealed { nonce, ciphertext: ciphertext.expect("the cipher takes up to 256 GiB") }
    }

    pub(crate) fn open(&self, sender: Side, part: SealedPart, sealed: &Sealed) -> Option<Vec<u8>> {
        let cipher = self.build_cipher(sender, part);
        cipher.decrypt(&sealed.nonce.into(), sealed.ciphertext.as_slice()).ok()
    }

    fn build_cipher(&self, sender: Side, part: SealedPart) -> XChaCha20Poly1305 {
        let part = match part {
            SealedPart::Greeting => "greeting",
            SealedPart::Welcome => "welcome",
            SealedPart::Frame => "frame",
        };
        XChaCha20Poly1305::new(&self.derive(&format!("{} {part}", sender.name())).into())
    }

    fn derive(&self, label: &str) -> [u8; 32] {
        let mut bytes = [0; 32];
        Hkdf::<Sha256>::new(None, &self.0)
            .expand(format!("battleship {label}").as_bytes(), &mut bytes)
            .expect("32 bytes are one block");
        bytes
    }
}

impl fmt::Debug for PairKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("PairKey").finish_non_exhaustive()
    }
}
