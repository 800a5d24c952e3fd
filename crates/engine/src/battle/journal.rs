//! What each player is told of a battle, beyond the sea itself.

use serde::{Deserialize, Serialize};

use crate::{Area, BattlePosition, Cell, Contact, ExtraRule, Order, Part, Player, SeaView, ShipId};

/// A part that the enemy destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// The ship that was hit.
    pub ship: ShipId,
    /// What the part was.
    pub part: Part,
    /// Where it was hit.
    pub cell: Cell,
    /// Whether it was the ship's last intact part.
    pub is_fatal: bool,
}

/// Something that was seen of the enemy's turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glimpse {
    /// All the enemy parts that were in sight, before the first move that changed them, or after any.
    Sight(Vec<Contact>),
    /// A shot, of which at least one end was seen.
    Shot {
        /// Where it came from.
        cannon: Option<Cell>,
        /// Where it landed.
        target: Option<Cell>,
    },
}

impl BattlePosition {
    /// What the waiting player would see of a shot.
    pub(super) fn glimpse_shot(&self, order: Order) -> Option<Glimpse> {
        let Order::Shoot { ship, target } = order else { return None };
        let watcher = self.next_player.opponent();
        let gun = ship
            .and_then(|ship| self.find_own(ship).ok())
            .map(|index| self.ship(index).placement().cannon());
        let cannon = gun.filter(|&cell| {
            self.has_rule(ExtraRule::MuzzleFlash) || self.is_watched_by(watcher, cell)
        });
        let is_felt = self.list_fleet(watcher).any(|(_, ship)| {
            !self.sea.is_under_water(ship) && ship.placement().area().contains(target)
        });
        let target = (is_felt || self.is_watched_by(watcher, target)).then_some(target);
        cannon.or(target).map(|_| Glimpse::Shot { cannon, target })
    }

    /// What a player would lose to a shot at a cell.
    pub fn assess_shot(&self, victim: Player, cell: Cell) -> Option<Damage> {
        let index =
            self.sea.find_ship(cell).filter(|&index| self.entries[index].owner == victim)?;
        let ship = self.ship(index);
        let part = ship.placement().find_part(cell).filter(|&part| ship.is_intact(part))?;
        Some(Damage {
            ship: self.entries[index].id,
            part: Part::at(part, ship.placement().length),
            cell,
            is_fatal: ship.intact_parts() == 1,
        })
    }
}

/// How well a player has shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The shots fired.
    pub shots: usize,
    /// The enemy parts destroyed.
    pub hits: usize,
}

/// A battle as one player knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleView {
    /// The sea. Radars find no enemy until both fleets are confirmed.
    pub sea: SeaView,
    /// The cells that the player has fired at in their latest turn and the one before.
    pub fired: Vec<Cell>,
    /// What the player lost in the enemy's latest turn.
    pub damage: Vec<Damage>,
    /// What they saw of that turn, in order.
    pub glimpses: Vec<Glimpse>,
    /// Where the enemy's ships all started: its zone, or anywhere if the scenario put one outside that.
    pub enemy_start: Area,
    /// How many turns the enemy has ended.
    pub enemy_turns: u32,
}

impl BattleView {
    pub(super) fn without_history(sea: SeaView) -> Self {
        Self {
            enemy_start: sea.bounds(),
            sea,
            fired: Vec::new(),
            damage: Vec::new(),
            glimpses: Vec::new(),
            enemy_turns: 0,
        }
    }

    /// Where shots were seen to come from in the enemy's latest turn.
    pub fn list_flashes(&self) -> impl Iterator<Item = Cell> {
        self.glimpses.iter().filter_map(|glimpse| match *glimpse {
            Glimpse::Shot { cannon, .. } => cannon,
            Glimpse::Sight(_) => None,
        })
    }

    /// The cells that an enemy part was seen to leave in its latest turn, some of them more than once.
    pub fn list_wakes(&self) -> impl Iterator<Item = Cell> {
        let mut sights = self.glimpses.iter().filter_map(|glimpse| match glimpse {
            Glimpse::Sight(contacts) => Some(contacts.iter().map(|contact| contact.cell)),
            Glimpse::Shot { .. } => None,
        });
        let ends: Vec<_> = sights.next_back().into_iter().flatten().collect();
        sights.flatten().filter(move |cell| !ends.contains(cell))
    }

    /// Where the enemy's ships can be after so many turns.
    pub(super) fn find_enemy_waters(&self, turns: u32) -> Area {
        let run = self.sea.steering().measure_longest_run().saturating_mul(turns as i32);
        self.enemy_start.grow(run, run).intersect(self.sea.bounds())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Journal {
    pub tally: Tally,
    pub fired: Vec<Cell>,
    pub fired_earlier: Vec<Cell>,
    pub damage: Vec<Damage>,
    pub glimpses: Vec<Glimpse>,
}

impl Journal {
    /// Takes the enemy parts that were in sight before a move, and after it.
    pub fn note_move(&mut self, before: Vec<Contact>, after: Vec<Contact>) {
        if before == after {
            return;
        }
        let is_first = !self.glimpses.iter().any(|glimpse| matches!(glimpse, Glimpse::Sight(_)));
        self.glimpses.extend((is_first && !before.is_empty()).then_some(Glimpse::Sight(before)));
        self.glimpses.push(Glimpse::Sight(after));
    }
}
