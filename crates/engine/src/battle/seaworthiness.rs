//! Whether a ship can sail from where it lies, and where a new one could.

use super::warship::has_engine;
use crate::{Area, BattlePosition, Cell, Placement, SeaView, Warship};

impl BattlePosition {
    /// Whether a ship with its cannon and its engine has no move at all, for the reefs and the edge.
    pub fn has_stuck_ship(&self) -> bool {
        let mut fit = self
            .sea
            .ships()
            .iter()
            .filter(|&&ship| ship.is_intact(Warship::CANNON) && has_engine(ship));
        fit.any(|ship| {
            self.steering()
                .list_successors(ship.placement())
                .all(|next| self.sea.check_ground(next).is_err())
        })
    }

    /// Whether there is a first move that leads into no dead end. The ship at index `mover` is not in the way.
    pub(super) fn can_get_under_way(&self, from: Placement, mover: Option<usize>) -> bool {
        let steering = self.steering();
        steering.list_successors(from).any(|next| {
            self.sea.check(next, mover).is_ok()
                && steering.can_sail_on(next, |place| self.sea.check_ground(place).is_ok())
        })
    }
}

impl SeaView {
    /// Whether a ship that is placed, or moved from `earlier`, would have a first move that leads into no dead end.
    pub fn can_get_under_way(&self, placement: Placement, earlier: Option<Placement>) -> bool {
        let mover = earlier.and_then(|earlier| self.known.sea.find_ship(earlier.head));
        self.known.can_get_under_way(placement, mover)
    }

    /// The place for the next ship that is nearest to a cell, of those that it can sail from. It faces
    /// the enemy if it can.
    pub fn suggest_place(&self, near: Cell) -> Option<Placement> {
        const REACH: i32 = 12;
        let length = self.unplaced().next()?.class.length();
        let enemy_zone = self.zone(self.player().opponent());
        let heads = Area::around(near, REACH).intersect(self.zone(self.player())).cells();
        let mut places: Vec<_> = heads.flat_map(|head| Placement::list_at(head, length)).collect();
        places.sort_by_key(|place| (!place.faces(enemy_zone), place.head.distance_squared(near)));
        let is_legal =
            |place| self.phrase_placement(place).is_some_and(|order| self.check(order).is_ok());
        places.into_iter().find(|&place| is_legal(place) && self.can_get_under_way(place, None))
    }
}
