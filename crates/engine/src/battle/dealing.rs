//! Places a player's missing ships at random, on a sea of any size.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use crate::{Area, Battle, Cell, Heading, Order, Player, ShipId};

/// How many places may be tried in all before the best attempt so far is taken.
const BUDGET: u64 = 400_000;
/// A prime above any number of places, so that its multiples visit each of them once.
const STRIDE: u64 = 2_654_435_761;

#[derive(Clone, Copy)]
enum Tactic {
    /// Each ship goes anywhere.
    Scatter,
    /// Each ship goes as early in reading order as it can, which suits tight zones.
    Pack,
}

impl Battle {
    /// Orders that place a player's missing ships. All are placed whenever [`Battle::has_room`] says
    /// so; otherwise those that no room was found for are left out.
    pub fn deal(&self, player: Player, random: &mut impl Rng) -> Vec<Order> {
        let orders = self.search_for_room(player, random);
        if orders.len() == self.unplaced(player).count() {
            return orders;
        }
        std::cmp::max_by_key(
            self.search_for_room(player, &mut open_fixed_stream()),
            orders,
            Vec::len,
        )
    }

    /// Whether a bounded search, which is always the same, finds room for all the missing ships.
    pub fn has_room(&self, player: Player) -> bool {
        self.search_for_room(player, &mut open_fixed_stream()).len()
            == self.unplaced(player).count()
    }

    fn search_for_room(&self, player: Player, random: &mut impl Rng) -> Vec<Order> {
        let missing = self.unplaced(player).count();
        let (mut best, mut tries) = (Vec::new(), 0);
        while best.len() < missing && tries < BUDGET {
            let tactic = if tries < BUDGET / 2 { Tactic::Scatter } else { Tactic::Pack };
            let mut trial = self.clone();
            trial.set_next_player(player);
            let orders: Vec<_> = self
                .unplaced(player)
                .filter_map(|ship| trial.place_somewhere(ship, tactic, &mut tries, random))
                .collect();
            if orders.is_empty() {
                break;
            }
            best = std::cmp::max_by_key(orders, best, Vec::len);
        }
        best
    }

    fn place_somewhere(
        &mut self,
        ship: ShipId,
        tactic: Tactic,
        tries: &mut u64,
        random: &mut impl Rng,
    ) -> Option<Order> {
        let zone = self.zone(self.next_player).intersect(self.bounds());
        let places = 4 * zone.rows() as u64 * zone.columns() as u64;
        let (start, stride) = match tactic {
            Tactic::Scatter => (random.random_range(0..places.max(1)), STRIDE),
            Tactic::Pack => (0, 1),
        };
        let twist = random.random_range(0..4_u64);
        let orders = (0..places)
            .map(|step| order_place(ship, zone, (start + step * stride) % places, twist));
        orders.inspect(|_| *tries += 1).find(|&order| self.execute(order).is_ok())
    }
}

fn open_fixed_stream() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// The order for place number `place` of the zone: a corner cell, and one of four ways to lie there.
fn order_place(ship: ShipId, zone: Area, place: u64, twist: u64) -> Order {
    let (index, columns) = (place / 4, zone.columns() as u64);
    let corner = Cell::new(
        zone.first.row + (index / columns) as i32,
        zone.first.column + (index % columns) as i32,
    );
    let heading = Heading::ALL[((place + twist) % 4) as usize];
    let head = corner.max(corner.step(heading, i32::from(ship.class.length()) - 1));
    Order::Place { ship, head, heading }
}
