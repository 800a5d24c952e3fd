use crate::{Cell, Part, Placement, Player, Ship, ShipClass, ShipId};

const RADAR: u8 = 0;

/// A ship of the fleet battle, with what it may still do this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warship {
    /// Whose it is.
    pub owner: Player,
    /// Which of the owner's ships it is.
    pub id: ShipId,
    /// Where it lies, and its damage.
    pub ship: Ship,
    /// How far it fires and sends planes, if there is a limit.
    pub range: Option<u16>,
    /// Whether it only sends planes, and does not shoot.
    pub is_scout: bool,
    /// The most that its moves and shots can still add up to, if shots take moves.
    pub actions_left: Option<u8>,
    /// The moves that it can still make.
    pub moves_left: u8,
    /// The shots that it can still spend. In auto mode, that is under one way to share out the
    /// orders given so far.
    pub shots_left: u8,
}

impl Placement {
    /// The cell of the cannon, for a ship of the fleet battle.
    #[inline]
    pub fn cannon(self) -> Cell {
        self.cell(Warship::CANNON)
    }
}

impl Warship {
    /// Which part is the cannon, counted from the head.
    pub const CANNON: u8 = 1;

    /// Where the ship lies.
    pub fn placement(self) -> Placement {
        self.ship.placement()
    }

    /// Whether the radar is intact.
    pub fn has_radar(self) -> bool {
        self.ship.is_intact(RADAR)
    }

    /// Whether the cannon is intact.
    pub fn has_cannon(self) -> bool {
        self.ship.is_intact(Self::CANNON)
    }

    /// Whether the engine is intact.
    pub fn has_engine(self) -> bool {
        has_engine(self.ship)
    }

    /// The cell that shots are measured from.
    pub fn cannon(self) -> Cell {
        self.placement().cannon()
    }

    /// Whether the cannon has the range for a cell.
    pub fn reaches(self, target: Cell) -> bool {
        self.reaches_from(self.placement(), target)
    }

    /// Whether the cannon would have the range for a cell if the ship lay elsewhere.
    pub fn reaches_from(self, placement: Placement, target: Cell) -> bool {
        reaches(self.range, placement.cannon(), target)
    }

    /// How far the radar sees from the head.
    pub fn radar_range(self) -> u8 {
        measure_radar(self.ship)
    }

    /// Each part with its cell, from head to tail.
    pub fn parts(self) -> impl Iterator<Item = (Cell, Part)> + Clone {
        list_parts(self.ship)
    }
}

#[inline]
pub(super) fn class_of(ship: Ship) -> ShipClass {
    ShipClass::ALL[usize::from(ShipClass::Carrier.length() - ship.placement().length)]
}

#[inline]
pub(super) fn has_engine(ship: Ship) -> bool {
    ship.is_intact(ship.placement().length - 1)
}

pub(super) fn measure_radar(ship: Ship) -> u8 {
    if ship.is_intact(RADAR) { ship.placement().length } else { 1 }
}

#[inline]
pub(super) fn reaches(range: Option<u16>, cannon: Cell, target: Cell) -> bool {
    range.is_none_or(|range| cannon.distance_squared(target) <= u64::from(range).pow(2))
}

pub(super) fn list_parts(ship: Ship) -> impl Iterator<Item = (Cell, Part)> + Clone {
    (0..ship.placement().length)
        .map(move |index| (ship.placement().cell(index), show_part(ship, index)))
}

pub(super) fn show_part(ship: Ship, index: u8) -> Part {
    if ship.is_intact(index) { Part::at(index, ship.placement().length) } else { Part::Destroyed }
}
