use std::fmt;

use battleship_engine::{DuelView, Layout, Placement, Player};
use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use crate::session::Seats;
use crate::text::capitalise;

/// What a ship is called and drawn as. As a `&str` it is its sprite's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ShipKind {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    PatrolBoat,
}

/// How a duel's ships come by their kinds, where two kinds have one length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// For a fleet that has been in sight all along.
    AsPlaced,
    /// For one that was hidden, whose order of placing must not show.
    AsSunk,
}

impl Naming {
    /// In a game, only a lone person's own fleet has been in sight.
    pub fn in_play(seats: &Seats, owner: Player) -> Self {
        if seats.is_here(owner.opponent()) { Self::AsSunk } else { Self::AsPlaced }
    }

    /// Each of a player's ships that can be seen, wrecks included.
    pub fn list_ships(self, duel: &DuelView, owner: Player) -> Vec<(Placement, ShipKind)> {
        let placed = duel.layouts[owner].iter().flat_map(Layout::placements);
        let sunk_first = duel.charts[owner].wrecks().filter(|_| self == Self::AsSunk);
        ShipKind::assign(sunk_first.chain(placed).unique(), |ship| ship.length)
    }
}

impl ShipKind {
    pub fn from_length(length: u8) -> Self {
        *Self::VARIANTS.iter().find(|kind| kind.length() == length).unwrap_or(&Self::Carrier)
    }

    /// Gives each of a duel's ships its kind. Of those with three parts, every other is a submarine.
    pub fn assign<T>(
        ships: impl IntoIterator<Item = T>,
        measure: impl Fn(&T) -> u8,
    ) -> Vec<(T, Self)> {
        let mut three_part_kinds = [Self::Cruiser, Self::Submarine].into_iter().cycle();
        let classify = |ship| match Self::from_length(measure(&ship)) {
            Self::Cruiser => (ship, three_part_kinds.next().unwrap_or(Self::Cruiser)),
            kind => (ship, kind),
        };
        ships.into_iter().map(classify).collect()
    }

    pub fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
            Self::PatrolBoat => 1,
        }
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&capitalise(<&str>::from(self).replace('-', " ")))
    }
}
