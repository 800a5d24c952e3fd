//! The damage that a player knows the enemy's ships to have.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Cell, FleetCounts, Part, Placement, SeaView, ShipClass, Trace};

/// One of the enemy's ships. Those of a class look alike, so damage is put down to the one whose
/// earlier damage matches best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnemyShip {
    class: ShipClass,
    /// One bit for each part that was seen destroyed, the head's lowest.
    damage: u8,
    /// A cell that it lay on when it was last recognised.
    last_cell: Option<Cell>,
    is_pinned: bool,
}

impl EnemyShip {
    /// Its class.
    pub fn class(&self) -> ShipClass {
        self.class
    }

    /// Whether every part is known to be destroyed.
    pub fn is_sunk(&self) -> bool {
        self.parts().all(|part| part == Part::Destroyed)
    }

    /// Each part from head to tail. One that was not seen destroyed counts as intact.
    pub fn parts(&self) -> impl Iterator<Item = Part> + Clone {
        let length = self.class.length();
        let damage = self.damage;
        (0..length).map(move |index| match damage & 1 << index {
            0 => Part::at(index, length),
            _ => Part::Destroyed,
        })
    }

    fn was_last_on(&self, trace: &Trace) -> bool {
        self.last_cell.is_some_and(|cell| trace.fits.iter().all(|fit| fit.area().contains(cell)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EnemyFleet(pub Vec<EnemyShip>);

/// What a trace shows of a ship, a bit for each part.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Condition {
    destroyed: u8,
    intact: u8,
}

impl EnemyFleet {
    pub fn new(fleet: FleetCounts) -> Self {
        let build = |class| EnemyShip { class, damage: 0, last_cell: None, is_pinned: false };
        Self(fleet.ships().map(|ship| build(ship.class)).collect())
    }

    /// Goes by the traces of ships that are surely where they were seen. Each of those is pinned
    /// there, so no other trace can be taken for it.
    pub fn update(&mut self, traces: &[Trace], view: &SeaView) {
        view.sunken_enemies().iter().for_each(|&wreck| self.note_sinking(wreck, view));
        let certain = traces.iter().filter(|trace| trace.is_certain());
        for ship in &mut self.0 {
            ship.is_pinned &= certain.clone().any(|trace| ship.was_last_on(trace));
        }
        for trace in certain {
            self.recognise(trace);
        }
    }

    /// Does nothing once each wreck of the class is accounted for.
    fn note_sinking(&mut self, wreck: Placement, view: &SeaView) {
        let alike = self.0.iter_mut().filter(|ship| ship.class.length() == wreck.length);
        let (sunk, afloat): (Vec<_>, Vec<_>) = alike.partition(|ship| ship.is_sunk());
        let wrecks = view.sunken_enemies().iter().filter(|other| other.length == wreck.length);
        let is_news = sunk.len() < wrecks.count();
        let weigh = |ship: &&mut EnemyShip| {
            let lay_there = |cell| view.has_sunken_enemy(cell);
            (ship.last_cell.is_some_and(lay_there), ship.damage.count_ones())
        };
        if let Some(ship) = afloat.into_iter().max_by_key(weigh).filter(|_| is_news) {
            ship.damage = (1 << wreck.length) - 1;
            ship.last_cell = None;
        }
    }

    fn recognise(&mut self, trace: &Trace) -> Option<()> {
        let class = trace.class()?;
        let seen = Condition::read(trace)?;
        let candidates = self.0.iter_mut().filter(|ship| {
            ship.class == class
                && ship.damage & seen.intact == 0
                && (!ship.is_sunk() || ship.last_cell.is_some())
                && (!ship.is_pinned || ship.was_last_on(trace))
        });
        let ship = candidates.min_by_key(|ship| {
            let confirmed = (ship.damage & seen.destroyed).count_ones();
            let evidence = (ship.is_pinned, confirmed, ship.was_last_on(trace));
            (Reverse(evidence), ship.damage.count_ones())
        })?;
        ship.damage |= seen.destroyed;
        ship.last_cell = Some(trace.parts[0].0);
        ship.is_pinned = true;
        Some(())
    }
}

impl Condition {
    /// `None` if it depends on which way the ship lies.
    fn read(trace: &Trace) -> Option<Self> {
        let mut readings = trace.fits.iter().map(|&fit| Self::read_along(trace, fit));
        readings.next().filter(|&first| readings.all(|other| other == first))
    }

    fn read_along(trace: &Trace, fit: Placement) -> Self {
        let gather = |is_destroyed| {
            let parts =
                trace.parts.iter().filter(|(_, part)| (*part == Part::Destroyed) == is_destroyed);
            parts.filter_map(|&(cell, _)| fit.find_part(cell)).map(|index| 1 << index).sum()
        };
        Self { destroyed: gather(true), intact: gather(false) }
    }
}
