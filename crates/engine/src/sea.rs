//! The water that both games are played on: where a ship may lie, and what a shot does.

use std::sync::Arc;

use thiserror::Error;

use crate::footprint::Footprint;
use crate::reefs::Reefs;
use crate::{Area, Cell, Placement, Ship, Touching};

/// What keeps a ship from lying somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Obstacle {
    /// Part of the ship would be off the board.
    #[error("the ship would leave the board")]
    Edge,
    /// Part of the ship would be on a reef.
    #[error("the ship would lie on a reef")]
    Reef,
    /// The ship would overlap another, or touch it against the rules.
    #[error("the ship would be too close to another")]
    Ship,
}

/// The ship that a shot landed on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    /// The ship's index on the sea.
    pub index: usize,
    /// Whether the part was intact until this shot.
    pub is_fresh: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sea {
    pub bounds: Area,
    pub touching: Touching,
    /// Whether a ship with no intact part leaves the water free.
    has_sinking: bool,
    /// Shared, because every view of a battle holds them too.
    reefs: Arc<Reefs>,
    ships: Vec<Ship>,
    /// One for each ship, at the same index.
    footprints: Vec<Footprint>,
}

impl Sea {
    pub fn new(bounds: Area, touching: Touching) -> Self {
        Self {
            bounds,
            touching,
            has_sinking: false,
            reefs: Arc::default(),
            ships: Vec::new(),
            footprints: Vec::new(),
        }
    }

    pub fn copy_without_ships(&self) -> Self {
        Self { reefs: Arc::clone(&self.reefs), ships: Vec::new(), footprints: Vec::new(), ..*self }
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn has_sinking(&self) -> bool {
        self.has_sinking
    }

    pub fn enable_sinking(&mut self) {
        self.has_sinking = true;
        self.footprints = self.ships.iter().map(|&ship| self.measure_footprint(ship)).collect();
    }

    #[inline]
    pub fn is_under_water(&self, ship: Ship) -> bool {
        self.has_sinking && ship.is_sunk()
    }

    pub fn list_afloat(&self) -> impl Iterator<Item = Ship> {
        self.ships.iter().copied().filter(|&ship| !self.is_under_water(ship))
    }

    pub fn reefs(&self) -> &Reefs {
        &self.reefs
    }

    pub fn add_reef(&mut self, cell: Cell) {
        Arc::make_mut(&mut self.reefs).add(cell);
    }

    pub fn find_ship(&self, cell: Cell) -> Option<usize> {
        self.bounds
            .contains(cell)
            .then(|| self.footprints.iter().position(Footprint::probe(Area::new(cell, cell))))?
    }

    pub fn find_ships(&self, area: Area) -> impl Iterator<Item = Ship> {
        let overlaps = self.bounds.encloses(area).then(|| Footprint::probe(area));
        let ships = self.ships.iter().zip(&self.footprints);
        ships
            .filter(move |(_, footprint)| {
                overlaps.as_ref().is_some_and(|overlaps| overlaps(footprint))
            })
            .map(|(&ship, _)| ship)
    }

    /// Says whether a ship may lie here. The ship at index `mover`, if any, is not in its own way.
    #[inline]
    pub fn check(&self, placement: Placement, mover: Option<usize>) -> Result<(), Obstacle> {
        self.check_ground(placement)?;
        let hull = placement.area();
        let is_near = Footprint::probe(hull.grow(1, 1));
        let is_in_the_way = |(index, footprint)| {
            is_near(footprint)
                && Some(index) != mover
                && self.is_too_close(hull, self.ships[index].placement.area())
        };
        // Counting has no early exit, so the compiler tests several ships at a time.
        let near = self.footprints.iter().filter(|footprint| is_near(footprint)).count();
        let is_alone = near == mover.is_some_and(|mover| is_near(&self.footprints[mover])).into();
        if !is_alone && self.footprints.iter().enumerate().any(is_in_the_way) {
            return Err(Obstacle::Ship);
        }
        Ok(())
    }

    /// Like [`Sea::check`], on a sea without ships.
    #[inline]
    pub fn check_ground(&self, placement: Placement) -> Result<(), Obstacle> {
        if !self.bounds.encloses(placement.area()) {
            return Err(Obstacle::Edge);
        }
        if self.reefs.lie_under(placement) { Err(Obstacle::Reef) } else { Ok(()) }
    }

    pub fn is_too_close(&self, hull: Area, other: Area) -> bool {
        self.touching.clearance(hull).iter().any(|area| area.overlaps(other))
    }

    /// Adds a ship whose place has been checked.
    pub fn launch(&mut self, ship: Ship) {
        self.ships.push(ship);
        self.footprints.push(self.measure_footprint(ship));
    }

    /// Moves a ship, with its damage, to a place that has been checked.
    pub fn relocate(&mut self, index: usize, placement: Placement) {
        self.ships[index].placement = placement;
        self.footprints[index] = Footprint::new(placement.area());
    }

    pub fn repair(&mut self) {
        self.ships.iter_mut().for_each(|ship| *ship = Ship::new(ship.placement));
    }

    pub fn remove_newest(&mut self) -> Option<Ship> {
        self.footprints.pop();
        self.ships.pop()
    }

    #[inline]
    pub fn strike(&mut self, cell: Cell) -> Option<Impact> {
        let index = self.find_ship(cell)?;
        let is_fresh = self.ships[index].strike(cell);
        if self.is_under_water(self.ships[index]) {
            self.footprints[index] = Footprint::NOWHERE;
        }
        Some(Impact { index, is_fresh })
    }

    fn measure_footprint(&self, ship: Ship) -> Footprint {
        if self.is_under_water(ship) {
            Footprint::NOWHERE
        } else {
            Footprint::new(ship.placement.area())
        }
    }
}
