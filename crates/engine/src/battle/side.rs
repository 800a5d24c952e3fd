use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Area, Cell, FleetCounts, ShipClass, ShipId};

const PLANES_PER_CARRIER: usize = 5;

/// One player's share of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Force {
    pub zone: Area,
    pub fleet: FleetCounts,
    /// Oldest first.
    pub planes: VecDeque<Cell>,
    pub placed_ships: usize,
    pub intact_parts: usize,
    /// Each placed ship's index on the sea, by class and index.
    register: [[Option<u8>; FleetCounts::MOST as usize]; ShipClass::ALL.len()],
}

impl Force {
    pub fn new(zone: Area, fleet: FleetCounts) -> Self {
        Self {
            zone,
            fleet,
            planes: VecDeque::new(),
            placed_ships: 0,
            intact_parts: 0,
            register: Default::default(),
        }
    }

    #[inline]
    pub fn find(&self, ship: ShipId) -> Option<usize> {
        self.register[ship.class as usize].get(ship.index as usize)?.map(usize::from)
    }

    pub fn register(&mut self, ship: ShipId, index: Option<usize>) {
        self.register[ship.class as usize][ship.index as usize] = index.map(|index| index as u8);
    }

    #[inline]
    pub fn is_deployed(&self) -> bool {
        self.placed_ships == self.fleet.total()
    }

    pub fn is_beaten(&self) -> bool {
        self.placed_ships > 0 && self.intact_parts == 0
    }

    pub fn add_plane(&mut self, target: Cell) {
        let carriers = self.register[ShipClass::Carrier as usize].iter().flatten().count();
        self.planes.push_back(target);
        if self.planes.len() > carriers * PLANES_PER_CARRIER {
            self.planes.pop_front();
        }
    }
}
