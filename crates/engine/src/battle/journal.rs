//! What each player is told of a battle, beyond the sea itself.

use serde::{Deserialize, Serialize};

use crate::{BattlePosition, Cell, Part, Player, SeaView, ShipId};

/// A part that the enemy destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// The ship that was hit.
    pub ship: ShipId,
    /// What the part was.
    pub part: Part,
    /// Where it was hit.
    pub cell: Cell,
    /// Whether it was the ship's last intact part.
    pub is_fatal: bool,
}

impl BattlePosition {
    /// What a player would lose to a shot at a cell.
    pub fn assess_shot(&self, victim: Player, cell: Cell) -> Option<Damage> {
        let index =
            self.sea.find_ship(cell).filter(|&index| self.entries[index].owner == victim)?;
        let ship = self.ship(index);
        let part = ship.placement().find_part(cell).filter(|&part| ship.is_intact(part))?;
        Some(Damage {
            ship: self.entries[index].id,
            part: Part::at(part, ship.placement().length),
            cell,
            is_fatal: ship.intact_parts() == 1,
        })
    }
}

/// How well a player has shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The shots fired.
    pub shots: usize,
    /// The enemy parts destroyed.
    pub hits: usize,
}

/// A battle as one player knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleView {
    /// The sea. Radars find no enemy until both fleets are confirmed.
    pub sea: SeaView,
    /// The cells that the player has fired at in their latest turn and the one before.
    pub fired: Vec<Cell>,
    /// What the player lost in the enemy's latest turn.
    pub damage: Vec<Damage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Journal {
    pub tally: Tally,
    pub fired: Vec<Cell>,
    pub fired_earlier: Vec<Cell>,
    pub damage: Vec<Damage>,
}
