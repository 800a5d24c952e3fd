use std::fmt;

use rand::Rng;

use crate::{Battle, BattleError, BattleView, Order, Player};

/// What a computer player is handed for one turn. It can look and give orders, and sees what each
/// order reveals. It can't reach the battle, and can't be cloned to try an order for free. The
/// orders are carried out on a copy.
pub struct Controls {
    battle: Battle,
    radars: Radars,
    view: BattleView,
    orders: Vec<Order>,
}

/// Radars are off while fleets are deployed on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Radars {
    On,
    Off,
}

impl Radars {
    pub fn look(self, battle: &Battle, player: Player) -> BattleView {
        let mut view = battle.view(player);
        if self == Self::Off {
            view.contacts.clear();
        }
        view
    }
}

impl Controls {
    /// The controls of the player to move, under the command language's rules. For a game on the
    /// screen, see [`Engagement::controls`](crate::Engagement::controls).
    pub fn new(battle: Battle) -> Self {
        Self::with_radars(battle, Radars::On)
    }

    pub(super) fn with_radars(battle: Battle, radars: Radars) -> Self {
        Self {
            view: radars.look(&battle, battle.next_player()),
            battle,
            radars,
            orders: Vec::new(),
        }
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
        self.view = self.radars.look(&self.battle, self.battle.next_player());
        Ok(())
    }

    /// Every order given so far.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    pub(super) fn duplicate(&self) -> Self {
        let Self { battle, radars, view, orders } = self;
        Self { battle: battle.clone(), radars: *radars, view: view.clone(), orders: orders.clone() }
    }
}

impl fmt::Debug for Controls {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Controls");
        fields.field("view", &self.view).field("orders", &self.orders).finish_non_exhaustive()
    }
}
