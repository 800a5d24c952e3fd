//! The computer in a fleet battle.

mod gunnery;
mod memory;
mod search;
mod situation;
mod steering;

use battleship_engine::{BattleView, Bridge, Controls, Order, ShipClass};
use rand::Rng;

use self::memory::Memory;
use self::situation::Situation;
use crate::Level;

/// How many random deployments the strongest level chooses among.
const DEPLOYMENTS: usize = 24;

/// What sets the levels apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Skill {
    /// Fires at whatever it sees, sends a plane every other turn and forgets everything.
    Basic,
    /// Remembers, scouts, goes for cannons and dodges.
    Skilled,
    /// Also works out where the enemy's carrier must be, and hides its own.
    Best,
}

/// A computer player for the fleet battle. It knows only its view and its own note.
#[derive(Clone, Debug, PartialEq)]
pub struct Admiral {
    skill: Skill,
    memory: Memory,
}

impl Admiral {
    /// A player with the memory that [`Admiral::write_note`] gave. Any other note means none.
    pub fn new(level: Level, note: &str) -> Self {
        let skill = match level {
            Level::Easy => Skill::Basic,
            Level::Normal => Skill::Skilled,
            _ => Skill::Best,
        };
        Self { skill, memory: note.parse().unwrap_or_default() }
    }

    /// The player's memory, as words on one line.
    pub fn write_note(&self) -> String {
        self.memory.to_string()
    }

    /// How many turns the player remembers having had.
    pub fn turns_played(&self) -> u32 {
        self.memory.turns
    }

    /// Places the missing ships. One that there is no room for is left out.
    pub fn place_fleet(&self, controls: &mut Controls, random: &mut impl Rng) {
        let mut orders = controls.deal(random);
        if self.skill == Skill::Best && orders.len() == controls.view().unplaced().count() {
            let others = (1..DEPLOYMENTS).map(|_| controls.deal(random));
            let rate = |orders: &Vec<Order>| (orders.len(), rate_shelter(orders, controls.view()));
            orders = others.chain([orders]).max_by_key(rate).unwrap_or_default();
        }
        for order in orders {
            controls.give(order).expect("the controls deal only legal orders");
        }
    }

    /// Gives all the orders of one turn, looking again after each. None of them can be refused.
    pub fn give_orders(&mut self, controls: &mut Controls, random: &mut impl Rng) {
        if self.skill == Skill::Basic {
            self.memory.forget_sightings();
        }
        self.memory.open_turn();
        loop {
            self.memory.observe(controls.view());
            let situation = Situation::new(controls, &self.memory, self.skill);
            let Some(order) =
                situation.choose_order(random).filter(|&order| controls.give(order).is_ok())
            else {
                break;
            };
            self.memory.note_order(order);
        }
        self.memory.close_turn(controls.view());
    }

    /// [`Admiral::place_fleet`] on a [`Bridge`].
    pub fn deploy(&self, bridge: &mut Bridge, random: &mut impl Rng) {
        self.place_fleet(bridge.controls(), random);
    }

    /// [`Admiral::give_orders`] on a [`Bridge`].
    pub fn play_turn(&mut self, bridge: &mut Bridge, random: &mut impl Rng) {
        self.give_orders(bridge.controls(), random);
    }
}

/// How far from the enemy's zone the most exposed carrier lies. Any good distance is as good as
/// another, so that the carrier has no usual place.
fn rate_shelter(orders: &[Order], view: &BattleView) -> Option<u64> {
    const SAFE_DISTANCE: u64 = 7;
    let enemy_zone = view.zone(view.player().opponent());
    let distances = orders.iter().filter_map(|order| match *order {
        Order::Place { ship, head, heading } if ship.class == ShipClass::Carrier => {
            let cannon = head.step(heading, -1);
            Some(cannon.distance_squared(enemy_zone.clamp(cannon)).min(SAFE_DISTANCE.pow(2)))
        }
        _ => None,
    });
    distances.min()
}
