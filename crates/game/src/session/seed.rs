use std::num::ParseIntError;
use std::str::FromStr;

use battleship_engine::Player;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// The source of all chance in a game.
///
/// Each decision draws from a stream of its own, so there is no generator state to save, and the
/// computer's luck does not depend on how a person went about placing their ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// A kind of decision. Stored seeds depend on the order.
#[derive(Clone, Copy)]
pub enum Stream {
    NextGame,
    Deal,
    ComputerFleet,
    ComputerTurn,
    ArenaMatch,
    FirstSeat,
    Daily,
    Map,
}

impl Seed {
    /// The generator for the decision that is number `number` of its kind.
    pub fn open_stream(self, stream: Stream, number: usize) -> ChaCha8Rng {
        let mut random = ChaCha8Rng::seed_from_u64(self.0);
        random.set_stream((stream as u64) << 48 | number as u64);
        random
    }

    /// The seed of a computer player, so that two of them don't make the same choices.
    pub fn for_seat(self, player: Player) -> Self {
        match player {
            Player::One => Self(self.open_stream(Stream::FirstSeat, 0).next_u64()),
            Player::Two => self,
        }
    }

    pub fn successor(self) -> Self {
        Self(self.open_stream(Stream::NextGame, 0).next_u64())
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
