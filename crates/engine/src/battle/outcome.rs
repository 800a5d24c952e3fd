use crate::{BattleView, Order, Part, Passage, ShipId, Tile};

/// What came of an order, as far as the player who gave it could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The order.
    pub order: Order,
    /// Whether an unseen ship blocked it.
    pub passage: Passage,
    /// What a shot was fired at, as it looked before.
    pub target: Option<Tile>,
    /// The player's own ship, if that is what a shot was fired at.
    pub own_victim: Option<ShipId>,
    /// How many intact enemy parts it brought into sight.
    pub parts_found: usize,
}

impl Outcome {
    /// Compares the player's views from before and after the order.
    pub fn new(order: Order, passage: Passage, before: &BattleView, after: &BattleView) -> Self {
        let target = if let Order::Shoot { target, .. } = order { Some(target) } else { None };
        let found = after.intact_contacts().filter(|contact| !before.contacts().contains(contact));
        Self {
            order,
            passage,
            target: target.map(|cell| before.tile(cell)),
            own_victim: target.and_then(|cell| before.find_ship(cell)),
            parts_found: found.count(),
        }
    }

    /// Whether the player saw it destroy a part of the enemy's.
    pub fn is_hit(self) -> bool {
        self.own_victim.is_none()
            && matches!(self.target, Some(Tile::Ship(part)) if part != Part::Destroyed)
    }
}
