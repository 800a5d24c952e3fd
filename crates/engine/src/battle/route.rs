//! Where a ship can get to.

use crate::{Cell, Manoeuvre, Placement, SeaView, Warship};

/// Moves that one ship can make in a row, as far as its player can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SailingRoute {
    start: Placement,
    manoeuvres: Vec<Manoeuvre>,
}

impl SailingRoute {
    /// The moves, in order.
    pub fn manoeuvres(&self) -> &[Manoeuvre] {
        &self.manoeuvres
    }

    /// Where the ship lies after each move.
    pub fn stops(&self) -> impl Iterator<Item = Placement> + Clone {
        self.start.list_stops(&self.manoeuvres)
    }

    /// Where the ship ends up.
    pub fn end(&self) -> Placement {
        self.stops().last().unwrap_or(self.start)
    }

    fn extend(&self, manoeuvre: Manoeuvre) -> Self {
        Self { manoeuvres: [&self.manoeuvres[..], &[manoeuvre]].concat(), ..*self }
    }
}

impl SeaView {
    /// Every route that a ship's moves left allow, shortest first. The first has no move.
    pub fn list_routes(&self, ship: Warship) -> Vec<SailingRoute> {
        let mover = self.known.sea.find_ship(ship.placement().head);

        let mut routes = vec![SailingRoute { start: ship.placement(), manoeuvres: Vec::new() }];
        let mut longest = 0..1;
        for _ in 0..ship.moves_left {
            for index in longest.clone() {
                let longer = Manoeuvre::ALL.map(|manoeuvre| routes[index].extend(manoeuvre));
                routes.extend(
                    longer.into_iter().filter(|route| self.is_free_for(mover, route.end())),
                );
            }
            longest = longest.end..routes.len();
        }
        routes
    }

    /// The route that brings a ship's head nearest to a cell. It leads into a dead end only if it
    /// must, or if that is the very cell. `None` if the ship can't move.
    pub fn find_route(&self, ship: Warship, goal: Cell) -> Option<SailingRoute> {
        self.list_routes(ship).into_iter().skip(1).min_by_key(|route| {
            let end = route.end();
            let distance = route.end().head.distance_squared(goal);
            (distance > 0, self.is_dead_end(end), distance)
        })
    }

    /// Whether a ship would lie wholly on the board and on no reef.
    pub fn is_open_water(&self, placement: Placement) -> bool {
        self.known.sea.check_ground(placement).is_ok()
    }

    /// Whether the edge and the reefs would leave a ship nowhere to go.
    pub fn is_dead_end(&self, placement: Placement) -> bool {
        !placement.can_sail_on(|place| self.is_open_water(place))
    }
}
