use rand::Rng;

use crate::{Battle, BattleError, BattleView, Order};

/// Where a computer player stands for one turn. It can look and give orders, and sees what each
/// order reveals, but can't reach the battle itself. The orders are tried on a copy.
#[derive(Clone, Debug)]
pub struct Bridge {
    battle: Battle,
    view: BattleView,
    orders: Vec<Order>,
}

impl Bridge {
    /// The bridge of the player to move.
    pub fn new(battle: Battle) -> Self {
        Self { view: battle.view(battle.next_player()), battle, orders: Vec::new() }
    }

    /// What the player sees now.
    pub fn view(&self) -> &BattleView {
        &self.view
    }

    /// One random way to place the missing ships. See [`Battle::deal`].
    pub fn deal(&self, random: &mut impl Rng) -> Vec<Order> {
        self.battle.deal(self.battle.next_player(), random)
    }

    /// Gives an order. A refused one is kept among the orders too: probing is never free.
    pub fn give(&mut self, order: Order) -> Result<(), BattleError> {
        self.orders.push(order);
        self.battle.execute_strictly(order)?;
        self.view = self.battle.view(self.battle.next_player());
        Ok(())
    }

    /// Every order given so far.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }
}
