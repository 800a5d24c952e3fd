use serde::{Deserialize, Serialize};

use crate::{Cell, Placement};

/// A ship on a sea, and the damage that it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub(crate) placement: Placement,
    /// One bit for each destroyed part, the head's lowest.
    damage: u8,
}

impl Ship {
    /// An undamaged ship.
    pub fn new(placement: Placement) -> Self {
        Self { placement, damage: 0 }
    }

    /// A ship whose parts, from head to tail, are intact or not as given.
    pub(crate) fn with_parts(placement: Placement, intact: impl IntoIterator<Item = bool>) -> Self {
        let destroyed = (0..placement.length).zip(intact).filter(|&(_, is_intact)| !is_intact);
        Self { placement, damage: destroyed.map(|(part, _)| 1 << part).sum() }
    }

    /// Where the ship lies.
    pub fn placement(self) -> Placement {
        self.placement
    }

    /// Whether the ship has this part, counted from the head, and it is undamaged.
    pub fn is_intact(self, part: u8) -> bool {
        part < self.placement.length && self.damage & (1 << part) == 0
    }

    /// The number of undamaged parts.
    pub fn intact_parts(self) -> u8 {
        self.placement.length - self.damage.count_ones() as u8
    }

    /// Whether no part is intact.
    pub fn is_sunk(self) -> bool {
        self.intact_parts() == 0
    }

    /// The same ship somewhere else.
    pub fn move_to(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }

    /// The same ship after a shot at a cell.
    pub fn take_shot(mut self, cell: Cell) -> Self {
        self.strike(cell);
        self
    }

    /// Destroys the part on `cell`, and says whether there was an intact one.
    pub(crate) fn strike(&mut self, cell: Cell) -> bool {
        let part = self.placement.find_part(cell).filter(|&part| self.is_intact(part));
        part.inspect(|part| self.damage |= 1 << part).is_some()
    }
}
