//! How a side binds itself to a fleet or a toss without showing it.

use std::fmt;
use std::str::FromStr;

use battleship_engine::Player;
use sha2::{Digest as _, Sha256};

use crate::session::seed::Seed;

/// 32 bytes: a SHA-256 hash, or something that is made from a [`Secret`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(pub(super) [u8; 32]);

/// The source of one side's salts, toss and automatic placing. The other side never learns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret(pub Digest);

/// A fleet, and the salt that kept it from being guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disclosure {
    pub salt: Digest,
    pub fleet: String,
}

/// Which game of which match a promise is for, so that none can be used in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchGameId {
    pub id: Digest,
    /// Counting from 1.
    pub number: u32,
}

impl Digest {
    /// Of lines of text.
    pub(super) fn new(lines: &[&dyn fmt::Display]) -> Self {
        let hash =
            lines.iter().fold(Sha256::new(), |hash, line| hash.chain_update(format!("{line}\n")));
        Self(hash.finalize().into())
    }

    /// Stands for a pair of programs and the rules that they agreed on.
    pub fn identify_match(pair: [u8; 32], host_greeting: &str) -> Self {
        Self::new(&[&"battleship match", &Self(pair), &host_greeting])
    }

    /// For a toss. With the seat, so that the guest gains nothing by copying the host's.
    pub fn promise_toss(self, seat: Player) -> Self {
        Self::new(&[&"battleship toss", &seat.number(), &self])
    }

    /// Who wins a toss with these two values.
    pub(super) fn decide_toss(self, other: Self) -> Player {
        Player::BOTH[usize::from((self.0[0] ^ other.0[0]) % 2)]
    }
}

impl Secret {
    /// One of any number that come from the same random bytes. None gives away another.
    pub fn derive(source: [u8; 32], number: u64) -> Self {
        Self(Digest::new(&[&"secret", &number, &Digest(source)]))
    }

    /// The other side gets the map, which tells it nothing of the secret.
    pub fn derive_map_seed(self) -> Seed {
        let Self(Digest(bytes)) = Self::derive(self.0.0, 0);
        Seed(bytes.into_iter().fold(0, |seed, byte| seed << 8 | u64::from(byte)))
    }

    pub fn derive_toss(self) -> Digest {
        Digest::new(&[&"toss", &self.0])
    }

    pub(super) fn disclose(self, game_id: MatchGameId, fleet: String) -> Disclosure {
        Disclosure { salt: Digest::new(&[&"salt", &game_id.number, &self.0]), fleet }
    }

    pub(super) fn derive_seed(self, game_id: MatchGameId) -> Seed {
        let Digest(bytes) = Digest::new(&[&"seed", &game_id.number, &self.0]);
        Seed(u64::from_le_bytes(std::array::from_fn(|index| bytes[index])))
    }
}

impl Disclosure {
    pub fn promise(&self, MatchGameId { id, number }: MatchGameId, seat: Player) -> Digest {
        Digest::new(&[&"battleship fleet", &id, &number, &seat.number(), &self.salt, &self.fleet])
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        hex::encode(self.0).fmt(formatter)
    }
}

impl FromStr for Digest {
    type Err = hex::FromHexError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(digits).map(Self)
    }
}
