use rand::Rng;

use crate::{Battle, BattleError, BattleView, Controls, Order};

/// [`Controls`] that can be cloned. A clone can probe the fog for free, so a player that must not
/// cheat is handed the controls alone.
#[derive(Debug)]
pub struct Bridge(Controls);

impl Bridge {
    /// The bridge of the player to move.
    pub fn new(battle: Battle) -> Self {
        Self(Controls::new(battle))
    }

    /// The controls, to hand to a player.
    pub fn controls(&mut self) -> &mut Controls {
        &mut self.0
    }

    /// See [`Controls::view`].
    pub fn view(&self) -> &BattleView {
        self.0.view()
    }

    /// See [`Controls::deal`].
    pub fn deal(&self, random: &mut impl Rng) -> Vec<Order> {
        self.0.deal(random)
    }

    /// See [`Controls::give`].
    pub fn give(&mut self, order: Order) -> Result<(), BattleError> {
        self.0.give(order)
    }

    /// See [`Controls::orders`].
    pub fn orders(&self) -> &[Order] {
        self.0.orders()
    }
}

impl Clone for Bridge {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}
