//! Everything known at one moment of a turn, and the order of priorities.

use battleship_engine::{BattleView, Cell, Controls, Order, Tile, Warship};
use rand::Rng;
use rand::seq::SliceRandom;

use super::Skill;
use super::memory::Memory;

pub struct Situation<'turn> {
    pub view: &'turn BattleView,
    pub memory: &'turn Memory,
    pub skill: Skill,
    /// By class and then by index.
    pub ships: Vec<Warship>,
    /// The cells of every enemy part seen or remembered.
    pub enemies: Vec<Cell>,
    /// The orders given so far this turn.
    pub orders: &'turn [Order],
}

impl<'turn> Situation<'turn> {
    pub fn new(controls: &'turn Controls, memory: &'turn Memory, skill: Skill) -> Self {
        let enemies = memory.list_enemies().map(|(cell, _)| cell).collect();
        Self {
            view: controls.view(),
            memory,
            skill,
            enemies,
            ships: controls.view().ships(),
            orders: controls.orders(),
        }
    }

    /// Short guns fire before their ships move, and the carriers wait to see what is left.
    pub fn choose_order(&self, random: &mut impl Rng) -> Option<Order> {
        self.hunt_carrier(random)
            .or_else(|| self.fire_escorts(random))
            .or_else(|| self.take_first_chance(random))
            .or_else(|| self.steer(random))
            .or_else(|| self.fire_any(random))
            .or_else(|| self.scout(random))
            .or_else(|| self.fire_blind(random))
    }

    pub fn is_allowed(&self, order: Order) -> bool {
        self.view.check(order).is_ok()
    }

    pub fn has_fired(&self) -> bool {
        self.orders.iter().any(|order| matches!(order, Order::Shoot { .. }))
    }

    /// Whether an enemy ship could be on a cell, and so whether it may be fired at.
    pub fn is_foreign(&self, cell: Cell) -> bool {
        self.view.bounds().contains(cell)
            && self.view.tile(cell) != Tile::Reef
            && self.view.find_ship(cell).is_none()
    }
}

/// The item with the highest score above zero. Ties are broken at random.
pub fn pick_best<T: Copy>(
    items: impl IntoIterator<Item = T>,
    score: impl Fn(T) -> f64,
    random: &mut impl Rng,
) -> Option<T> {
    let mut scored: Vec<_> = items
        .into_iter()
        .map(|item| (score(item), item))
        .filter(|&(score, _)| score > 0.0)
        .collect();
    scored.shuffle(random);
    scored.into_iter().max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, item)| item)
}
