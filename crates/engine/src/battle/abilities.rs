//! What a player's ships can still do this turn, for whoever offers them orders.

use crate::{
    BattleError, Cell, Manoeuvre, Mode, Order, Placement, SeaView, ShipClass, ShipId, Warship,
};

impl SeaView {
    /// The shots left to the fleet as a whole, in the mode where its ships have none of their own.
    pub fn shared_shots(&self) -> Option<u8> {
        (self.mode() == Mode::Basic).then(|| self.known.tasks.is_empty().into())
    }

    /// The shots that a ship has left, if it has any use for shots of its own. In basic mode only
    /// a carrier does, for its planes.
    pub fn own_shots(&self, ship: Warship) -> Option<u8> {
        (self.mode() != Mode::Basic || ship.id.class == ShipClass::Carrier)
            .then_some(ship.shots_left)
    }

    /// Whether a ship's own cannon could fire at a cell now.
    pub fn can_reach(&self, ship: Warship, target: Cell) -> bool {
        self.mode() != Mode::Basic && !ship.is_scout && ship.shots_left > 0 && ship.reaches(target)
    }

    /// Whether a ship can still move, fire or send a plane.
    pub fn can_act(&self, ship: Warship) -> bool {
        let can_sail = |manoeuvre| self.check(Order::Move { ship: ship.id, manoeuvre }).is_ok();
        self.own_shots(ship).is_some_and(|shots| shots > 0)
            || Manoeuvre::ALL.into_iter().any(can_sail)
    }

    /// The order that places the next ship, if any is left.
    pub fn phrase_placement(&self, place: Placement) -> Option<Order> {
        Some(Order::place(self.unplaced().next()?, place))
    }

    /// The order to fire at a cell. Only basic mode has one without a ship.
    pub fn phrase_shot(&self, ship: Option<ShipId>, target: Cell) -> Option<Order> {
        match self.mode() {
            Mode::Basic => Some(Order::Shoot { ship: None, target }),
            mode => Some(mode.phrase_shot(ship?, target)),
        }
    }

    /// Each ship of a class that has planes, or why it can't send one to `target` now.
    pub fn list_carriers(&self, target: Cell) -> impl Iterator<Item = Result<ShipId, BattleError>> {
        let ships = self.ships().into_iter().map(|ship| ship.id);
        ships.filter(|ship| ship.class == ShipClass::Carrier).map(move |carrier| {
            self.check(self.mode().phrase_flight(carrier, target)).map(|()| carrier)
        })
    }
}
