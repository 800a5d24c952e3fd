use serde::{Deserialize, Serialize};

/// What a part of a ship looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    /// An intact head.
    Radar,
    /// An intact second part, except on a destroyer.
    Cannon,
    /// An intact tail. On a destroyer it is the cannon too.
    Engine,
    /// Any other intact part.
    Hull,
    /// A destroyed part.
    Destroyed,
}

impl Part {
    /// The part at `index` from the head of an intact ship.
    pub fn at(index: u8, length: u8) -> Self {
        match index {
            0 => Self::Radar,
            _ if index + 1 == length => Self::Engine,
            1 => Self::Cannon,
            _ => Self::Hull,
        }
    }
}

/// What a cell of the sea looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tile {
    /// Open water.
    Water,
    /// A reef.
    Reef,
    /// Out of the player's sight.
    Unseen,
    /// Part of a ship.
    Ship(Part),
}
