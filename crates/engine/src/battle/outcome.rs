use serde::{Deserialize, Serialize};

use crate::{Order, Part, Passage, SeaView, ShipClass, ShipId, Tile};

/// What came of an order, as far as the player who gave it could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The order.
    pub order: Order,
    /// Whether an unseen ship blocked it.
    pub passage: Passage,
    /// What a shot was fired at, as it looked before.
    pub target: Option<Tile>,
    /// The player's own ship, if that is what a shot was fired at.
    pub own_victim: Option<ShipId>,
    /// The enemy ship that it sent under water.
    pub sunk: Option<ShipClass>,
    /// How many intact enemy parts it brought into sight.
    pub parts_found: usize,
}

impl Outcome {
    /// Compares the player's views from before and after the order.
    pub fn new(order: Order, passage: Passage, before: &SeaView, after: &SeaView) -> Self {
        let target = order.find_shot_cell();
        let wreck =
            after.sunken_enemies().iter().find(|wreck| !before.sunken_enemies().contains(wreck));
        let found = after.intact_contacts().filter(|contact| !before.contacts().contains(contact));
        Self {
            order,
            passage,
            target: target.map(|cell| before.tile(cell)),
            own_victim: target.and_then(|cell| before.find_ship(cell)),
            sunk: wreck.and_then(|wreck| ShipClass::from_length(wreck.length)),
            parts_found: found.count(),
        }
    }

    /// Whether the player saw it destroy a part of the enemy's.
    pub fn is_hit(self) -> bool {
        let is_intact = matches!(self.target, Some(Tile::Ship(part)) if part != Part::Destroyed);
        self.sunk.is_some() || (is_intact && self.own_victim.is_none())
    }
}
