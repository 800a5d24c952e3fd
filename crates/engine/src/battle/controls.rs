use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::game::is_exposed;
use crate::{BattleError, BattlePosition, BattleView, Order, Passage, Player, SeaView};

/// What a computer player is handed for one turn. It can look and give orders, and sees what each
/// order reveals. It can't reach the battle, and can't be cloned to try an order for free. The
/// orders are carried out on a copy.
#[derive(Serialize, Deserialize)]
pub struct Controls {
    position: BattlePosition,
    radars: Radars,
    opening: BattleView,
    view: SeaView,
    attempts: Vec<Order>,
    orders: Vec<Order>,
}

/// Radars are off while fleets are deployed on the screen.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Radars {
    On,
    Off,
}

impl Radars {
    pub fn look(self, position: &BattlePosition, player: Player) -> SeaView {
        let mut view = position.view(player);
        if self == Self::Off {
            view.contacts.clear();
            view.buoys.iter_mut().for_each(|buoy| buoy.forces[player.opponent()] = 0);
        }
        view
    }
}

impl Controls {
    /// The controls of the player to move, under the command language's rules. For a game on the
    /// screen, see [`Battle::controls`](crate::Battle::controls).
    pub fn new(position: BattlePosition) -> Self {
        let opening = BattleView::without_history(position.view(position.next_player()));
        Self::with_radars(position, Radars::On, opening)
    }

    pub(super) fn with_radars(
        position: BattlePosition,
        radars: Radars,
        opening: BattleView,
    ) -> Self {
        Self {
            view: opening.sea.clone(),
            opening,
            position,
            radars,
            attempts: Vec::new(),
            orders: Vec::new(),
        }
    }

    /// What the player knew when the turn opened.
    pub fn opening(&self) -> &BattleView {
        &self.opening
    }

    /// What the player sees now.
    pub fn view(&self) -> &SeaView {
        &self.view
    }

    /// One random way to place the missing ships. See [`BattlePosition::deal`].
    pub fn deal(&self, random: &mut impl Rng) -> Vec<Order> {
        self.position.deal(self.position.next_player(), random)
    }

    /// Whether the enemy's ships could be in the way of those to be placed, as only in a script.
    pub fn is_zone_exposed(&self) -> bool {
        is_exposed(&self.position, self.position.next_player())
    }

    /// Gives an order. A refused one is kept among the orders too: probing is never free.
    pub fn give(&mut self, order: Order) -> Result<(), BattleError> {
        self.attempts.push(order);
        self.orders.push(order);
        self.position.execute_strictly(order).map(|()| self.look_again())
    }

    /// Gives an order as a person would: a move that an unseen ship blocks is spent.
    pub fn attempt(&mut self, order: Order) -> Result<Passage, BattleError> {
        let passage = self.position.attempt(order)?;
        self.attempts.push(order);
        self.orders.extend((passage == Passage::Clear).then_some(order));
        self.look_again();
        Ok(passage)
    }

    /// Every order given so far, but for moves that were tried and blocked. This is the turn for a
    /// script, in which such a move is an error.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// The orders with the blocked moves. This is the turn for a [`Battle`](crate::Battle).
    pub fn attempts(&self) -> &[Order] {
        &self.attempts
    }

    fn look_again(&mut self) {
        self.view = self.radars.look(&self.position, self.position.next_player());
    }
}

impl fmt::Debug for Controls {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Controls");
        fields.field("view", &self.view).field("orders", &self.orders).finish_non_exhaustive()
    }
}
