use std::ops::Index;

use serde::{Deserialize, Serialize};

/// A kind of ship in the fleet battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum ShipClass {
    /// Five parts. Its cannon reaches everywhere unless a battle limits it, and it sends planes.
    Carrier,
    /// Four parts.
    Battleship,
    /// Three parts.
    Cruiser,
    /// Two parts.
    Destroyer,
}

impl ShipClass {
    /// Every class, longest first.
    pub const ALL: [Self; 4] = [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Destroyer];

    /// The number of parts.
    pub const fn length(self) -> u8 {
        5 - self as u8
    }

    /// The class whose ships have so many parts.
    pub fn from_length(length: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.length() == length)
    }

    /// The moves that a ship may make each turn.
    pub const fn moves(self) -> u8 {
        if matches!(self, Self::Carrier) { 2 } else { 3 }
    }

    /// The shots that a ship may fire each turn.
    pub const fn shots(self) -> u8 {
        self.length()
    }

    /// How far the cannon reaches, if there is a limit.
    pub const fn range(self) -> Option<u8> {
        if matches!(self, Self::Carrier) { None } else { Some(self.length()) }
    }
}

/// Which of a player's ships is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShipId {
    /// The ship's class.
    pub class: ShipClass,
    /// Its index within the class, from 0.
    pub index: u32,
}

impl ShipId {
    /// The ship of a class with an index, whether or not it exists.
    pub const fn new(class: ShipClass, index: u32) -> Self {
        Self { class, index }
    }
}

/// How many ships of each class a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetCounts([u8; 4]);

impl FleetCounts {
    /// The most ships of one class.
    pub const MOST: u8 = 10;

    /// The counts in the order of [`ShipClass::ALL`], unless one is above [`FleetCounts::MOST`].
    pub fn new(counts: [u8; 4]) -> Option<Self> {
        counts.iter().all(|&count| count <= Self::MOST).then_some(Self(counts))
    }

    /// The number of ships.
    #[inline]
    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// Whether the fleet has this ship.
    pub(crate) fn includes(self, ship: ShipId) -> bool {
        ship.index < self[ship.class].into()
    }

    /// Every ship, by class and then by index.
    pub fn ships(self) -> impl Iterator<Item = ShipId> + Clone {
        ShipClass::ALL.into_iter().flat_map(move |class| {
            (0..self[class].into()).map(move |index| ShipId::new(class, index))
        })
    }
}

impl Default for FleetCounts {
    fn default() -> Self {
        Self([1, 2, 3, 4])
    }
}

impl Index<ShipClass> for FleetCounts {
    type Output = u8;

    fn index(&self, class: ShipClass) -> &u8 {
        &self.0[class as usize]
    }
}
