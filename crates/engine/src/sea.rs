//! The water that both games are played on: where a ship may lie, and what a shot does.

use thiserror::Error;

use crate::{Area, Cell, Placement, Ship, Touching};

/// What keeps a ship from lying somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// Part of the ship would be off the board.
    #[error("the ship would leave the board")]
    Edge,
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
    bounds: Area,
    touching: Touching,
    ships: Vec<Ship>,
    /// The area of each ship, kept apart because every shot and move scans them all.
    hulls: Vec<Area>,
}

impl Sea {
    pub fn new(bounds: Area, touching: Touching) -> Self {
        Self { bounds, touching, ships: Vec::new(), hulls: Vec::new() }
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn find_ship(&self, cell: Cell) -> Option<usize> {
        self.hulls.iter().position(|hull| hull.contains(cell))
    }

    pub fn check(&self, placement: Placement) -> Result<(), Obstacle> {
        let hull = placement.area();
        if !self.bounds.encloses(hull) {
            return Err(Obstacle::Edge);
        }
        let clearance = self.touching.clearance(hull);
        if clearance.iter().any(|area| self.hulls.iter().any(|other| area.overlaps(*other))) {
            return Err(Obstacle::Ship);
        }
        Ok(())
    }

    pub fn launch(&mut self, ship: Ship) -> Result<(), Obstacle> {
        self.check(ship.placement)?;
        self.ships.push(ship);
        self.hulls.push(ship.placement.area());
        Ok(())
    }

    pub fn remove_newest(&mut self) -> Option<Ship> {
        self.hulls.pop();
        self.ships.pop()
    }

    pub fn strike(&mut self, cell: Cell) -> Option<Impact> {
        let index = self.find_ship(cell)?;
        Some(Impact { index, is_fresh: self.ships[index].strike(cell) })
    }
}
