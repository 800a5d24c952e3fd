//! Where a ship can get to.

use crate::{Cell, Manoeuvre, Placement, SeaView, Ship, Steering, Warship};

/// Moves that one ship can make in a row, as far as its player can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SailingRoute {
    steering: Steering,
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
        self.steering.list_stops(self.start, &self.manoeuvres)
    }

    /// Where the ship ends up.
    pub fn end(&self) -> Placement {
        self.stops().last().unwrap_or(self.start)
    }

    /// How many moves it takes.
    pub fn cost(&self) -> u8 {
        self.manoeuvres.iter().map(|manoeuvre| manoeuvre.cost()).sum()
    }

    fn extend(&self, manoeuvre: Manoeuvre) -> Self {
        Self { manoeuvres: [&self.manoeuvres[..], &[manoeuvre]].concat(), ..*self }
    }
}

impl Warship {
    /// The shots that it can still fire this turn if it takes a route.
    pub fn count_shots_after(self, route: &SailingRoute) -> u8 {
        self.shots_left.min(self.actions_left.map_or(u8::MAX, |actions| actions - route.cost()))
    }
}

impl SeaView {
    /// Every route that a ship's moves left allow, shortest first. The first has no move.
    pub fn list_routes(&self, ship: Warship) -> Vec<SailingRoute> {
        let mover = self.known.sea.find_ship(ship.placement().head);
        let steering = self.steering();
        let is_open = |route: &SailingRoute| {
            route.cost() <= ship.moves_left && self.is_free_for(mover, route.end())
        };
        let mut routes =
            vec![SailingRoute { steering, start: ship.placement(), manoeuvres: Vec::new() }];
        let mut longest = 0..1;
        for _ in 0..ship.moves_left {
            for index in longest.clone() {
                let route = routes[index].clone();
                let longer = steering.manoeuvres().iter().map(|&manoeuvre| route.extend(manoeuvre));
                routes.extend(longer.filter(is_open));
            }
            longest = longest.end..routes.len();
        }
        routes
    }

    /// The route that brings a ship nearest to a cell: its head, or its cannon if it turns about that. It leads into a dead end only if it
    /// must, or if that is the very cell. `None` if the ship can't move.
    pub fn find_route(&self, ship: Warship, goal: Cell) -> Option<SailingRoute> {
        self.list_routes(ship).into_iter().skip(1).min_by_key(|route| {
            let end = route.end();
            let helm = if self.steering() == Steering::Tight { end.cannon() } else { end.head };
            let distance = helm.distance_squared(goal);
            (distance > 0, self.is_dead_end(end), distance, end.head.distance_squared(goal))
        })
    }

    /// Each place that a ship can fire from in its next turn if no other is in its way, and the moves
    /// that it takes. The nearest come first.
    pub fn list_firing_stops(&self, ship: Ship) -> Vec<(Placement, u8)> {
        let steering = self.steering();
        let mut stops = vec![(ship.placement(), 0)];
        for spent in
            (1..=self.count_moves(ship)).filter(|&moves| self.count_shots_after(ship, moves) > 0)
        {
            for &manoeuvre in steering.manoeuvres() {
                for index in 0..stops.len() {
                    let (place, before) = stops[index];
                    let next = steering.steer(place, manoeuvre);
                    if before + manoeuvre.cost() == spent
                        && stops.iter().all(|&(known, _)| known != next)
                        && self.is_open_water(next)
                    {
                        stops.push((next, spent));
                    }
                }
            }
        }
        stops
    }

    /// Whether a ship would lie wholly on the board and on no reef.
    pub fn is_open_water(&self, placement: Placement) -> bool {
        self.known.sea.check_ground(placement).is_ok()
    }

    /// Whether the edge and the reefs would leave a ship nowhere to go.
    pub fn is_dead_end(&self, placement: Placement) -> bool {
        !self.steering().can_sail_on(placement, |place| self.is_open_water(place))
    }
}
