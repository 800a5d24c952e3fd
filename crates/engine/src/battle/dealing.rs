//! Places a player's missing ships at random, on a sea of any size.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use crate::{Area, BattlePosition, Cell, Heading, Order, Placement, Player, ShipId};

/// How many places may be tried in all before the best attempt so far is taken.
const BUDGET: u64 = 400_000;
/// A prime above any number of places, so that its multiples visit each of them once.
const STRIDE: u64 = 2_654_435_761;
/// How many whole deals, and how many places for each ship, are tried for a fleet that can sail.
const SEAWORTHY_DEALS: usize = 16;
const SEAWORTHY_PLACES: u64 = 1500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tactic {
    /// Each ship goes where it can sail from, and boxes no other in. It faces the enemy if it can.
    Seaworthy,
    /// Each ship goes anywhere.
    Scatter,
    /// Each ship goes as early in reading order as it can, which suits tight zones.
    Pack,
}

impl BattlePosition {
    /// Orders that place a player's missing ships, where every one can sail if such places are
    /// found. All are placed whenever [`BattlePosition::has_room`] says so; otherwise those that no room was
    /// found for are left out.
    pub fn deal(&self, player: Player, random: &mut impl Rng) -> Vec<Order> {
        let is_whole = |orders: &Vec<Order>| orders.len() == self.unplaced(player).count();
        let mut seaworthy =
            (0..SEAWORTHY_DEALS).map(|_| self.deal_once(player, Tactic::Seaworthy, &mut 0, random));
        let orders = seaworthy.find(is_whole);
        let orders = orders.unwrap_or_else(|| self.search_for_room(player, random));
        if is_whole(&orders) {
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

    /// Puts a ship in the first of some places that it can sail from, and that boxes no other in.
    pub fn place_seaworthy(
        &mut self,
        ship: ShipId,
        places: impl IntoIterator<Item = Placement>,
    ) -> Option<Order> {
        let stranded = self.count_stranded();
        let mut orders = places.into_iter().map(|place| Order::place(ship, place));
        orders.find(|&order| self.execute(order).is_ok() && self.keep_if_seaworthy(stranded))
    }

    fn search_for_room(&self, player: Player, random: &mut impl Rng) -> Vec<Order> {
        let missing = self.unplaced(player).count();
        let mut best = Vec::new();
        let mut tries = 0;
        while best.len() < missing && tries < BUDGET {
            let tactic = if tries < BUDGET / 2 { Tactic::Scatter } else { Tactic::Pack };
            let orders = self.deal_once(player, tactic, &mut tries, random);
            if orders.is_empty() {
                break;
            }
            best = std::cmp::max_by_key(orders, best, Vec::len);
        }
        best
    }

    fn deal_once(
        &self,
        player: Player,
        tactic: Tactic,
        tries: &mut u64,
        random: &mut impl Rng,
    ) -> Vec<Order> {
        let mut trial = self.clone();
        trial.set_next_player(player);
        let place = |ship| {
            let places = trial.list_places(ship, tactic, random);
            if tactic != Tactic::Seaworthy {
                let mut orders =
                    places.inspect(|_| *tries += 1).map(|place| Order::place(ship, place));
                return orders.find(|&order| trial.execute(order).is_ok());
            }
            let best = places.clone().filter(|place| place.faces(self.zone(player.opponent())));
            trial.place_seaworthy(ship, best.chain(places))
        };
        self.unplaced(player).filter_map(place).collect()
    }

    fn list_places<Random: Rng>(
        &self,
        ship: ShipId,
        tactic: Tactic,
        random: &mut Random,
    ) -> impl Iterator<Item = Placement> + Clone + use<Random> {
        let zone = self.zone_on_board(self.next_player);
        let places = 4 * zone.rows() as u64 * zone.columns() as u64;
        let (start, stride) = match tactic {
            Tactic::Pack => (0, 1),
            _ => (random.random_range(0..places.max(1)), STRIDE),
        };
        let twist = random.random_range(0..4_u64);
        let steps = if tactic == Tactic::Seaworthy { places.min(SEAWORTHY_PLACES) } else { places };
        (0..steps).map(move |step| find_place(ship, zone, (start + step * stride) % places, twist))
    }

    /// Takes back the newest ship unless it can get under way, and strands no other.
    fn keep_if_seaworthy(&mut self, stranded_before: usize) -> bool {
        let is_seaworthy = self.count_stranded() <= stranded_before;
        if !is_seaworthy {
            self.remove_newest_ship();
        }
        is_seaworthy
    }

    /// Of the ships of the player to move. The enemy's are left out, so that a deal tells nothing of them.
    fn count_stranded(&self) -> usize {
        let known = self.copy_without_enemy(self.next_player);
        let ships = known.sea.ships().iter().enumerate();
        ships
            .filter(|&(index, ship)| !known.can_get_under_way(ship.placement(), Some(index)))
            .count()
    }
}

fn open_fixed_stream() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// Place number `place` of the zone: a corner cell, and one of four ways to lie there.
fn find_place(ship: ShipId, zone: Area, place: u64, twist: u64) -> Placement {
    let index = place / 4;
    let columns = zone.columns() as u64;
    let corner = Cell::new(
        zone.first.row + (index / columns) as i32,
        zone.first.column + (index % columns) as i32,
    );
    let heading = Heading::ALL[((place + twist) % 4) as usize];
    let head = corner.max(corner.step(heading, i32::from(ship.class.length()) - 1));
    Placement::new(head, heading, ship.class.length())
}
