//! The water that both games are played on: where a ship may lie, and what a shot does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::locator::ShipLocator;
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sea {
    pub bounds: Area,
    pub touching: Touching,
    /// Whether a ship with no intact part leaves the water free.
    has_sinking: bool,
    /// Shared, because every view of a battle holds them too.
    reefs: Arc<Reefs>,
    ships: Vec<Ship>,
    /// Knows the ships that are not under water.
    locator: Box<ShipLocator>,
}

impl Sea {
    pub fn new(bounds: Area, touching: Touching) -> Self {
        Self {
            bounds,
            touching,
            has_sinking: false,
            reefs: Arc::default(),
            ships: Vec::new(),
            locator: Box::default(),
        }
    }

    pub fn copy_without_ships(&self) -> Self {
        Self { reefs: Arc::clone(&self.reefs), ships: Vec::new(), locator: Box::default(), ..*self }
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn has_sinking(&self) -> bool {
        self.has_sinking
    }

    pub fn enable_sinking(&mut self) {
        self.has_sinking = true;
        (0..self.ships.len()).for_each(|index| self.submerge_if_sunk(index));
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

    #[inline]
    pub fn find_ship(&self, cell: Cell) -> Option<usize> {
        self.locator.search_cell(cell).find(|&index| self.hull(index).contains(cell))
    }

    /// Every ship afloat in a row, and perhaps some others.
    pub fn search_row(&self, row: i32) -> impl Iterator<Item = Ship> {
        self.locator.search_row(row).map(|index| self.ships[index])
    }

    #[inline(always)]
    fn hull(&self, index: usize) -> Area {
        self.ships[index].placement.area()
    }

    /// Says whether a ship may lie here. The ship at index `mover`, if any, is not in its own way.
    #[inline(always)]
    pub fn check(&self, placement: Placement, mover: Option<usize>) -> Result<(), Obstacle> {
        self.check_ground(placement)?;
        let hull = placement.area();
        for index in self.locator.search(hull.grow(1, 1)) {
            if Some(index) != mover && self.is_too_close(hull, self.hull(index)) {
                return Err(Obstacle::Ship);
            }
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
        let index = self.ships.len();
        self.ships.push(ship);
        self.locator.insert(index, ship.placement.area());
        self.submerge_if_sunk(index);
    }

    /// Moves a ship, with its damage, to a place that has been checked.
    #[inline(always)]
    pub fn relocate(&mut self, index: usize, placement: Placement) {
        self.locator.remove(index, self.hull(index));
        self.ships[index].placement = placement;
        self.locator.insert(index, placement.area());
    }

    pub fn repair(&mut self) {
        self.ships.iter_mut().for_each(|ship| *ship = Ship::new(ship.placement));
    }

    pub fn remove_newest(&mut self) -> Option<Ship> {
        let ship = self.ships.pop()?;
        self.locator.remove(self.ships.len(), ship.placement.area());
        Some(ship)
    }

    #[inline(always)]
    pub fn strike(&mut self, cell: Cell) -> Option<Impact> {
        let index = self.find_ship(cell)?;
        let is_fresh = self.ships[index].strike(cell);
        self.submerge_if_sunk(index);
        Some(Impact { index, is_fresh })
    }

    #[inline]
    fn submerge_if_sunk(&mut self, index: usize) {
        if self.is_under_water(self.ships[index]) {
            self.locator.remove(index, self.hull(index));
        }
    }
}
