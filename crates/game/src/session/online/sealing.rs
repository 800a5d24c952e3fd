//! Keeps the enemy's ships from anyone who opens a record. A program that has the record has the key.

use anyhow::{Context, Result};
use battleship_engine::Player;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};

use super::promise::{Digest, Secret};

const NONCE_LENGTH: usize = 24;

impl Secret {
    /// As hexadecimal digits. The nonce comes from the text, so that no chance is needed.
    pub fn seal(self, seat: Player, text: &str) -> String {
        let Digest(hash) = Digest::new(&[&"nonce", &self.0, &text]);
        let nonce = &hash[..NONCE_LENGTH];
        let sealed = self.build_cipher(seat).encrypt(XNonce::from_slice(nonce), text.as_bytes());
        hex::encode([nonce, &sealed.expect("the cipher takes up to 256 GiB")].concat())
    }

    /// Only for the seat that sealed it, so that changing seats in a record shows nothing.
    pub fn unseal(self, seat: Player, digits: &str) -> Result<String> {
        let bytes = hex::decode(digits)?;
        let text = bytes.split_at_checked(NONCE_LENGTH).and_then(|(nonce, sealed)| {
            self.build_cipher(seat).decrypt(XNonce::from_slice(nonce), sealed).ok()
        });
        Ok(String::from_utf8(text.context("the record has been changed")?)?)
    }

    fn build_cipher(self, seat: Player) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&Digest::new(&[&"seal", &seat.number(), &self.0]).0.into())
    }
}
