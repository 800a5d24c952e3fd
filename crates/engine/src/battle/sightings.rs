//! What a player has seen of the enemy, and what follows from it.

use std::collections::BTreeMap;

use pathfinding::directed::bfs::bfs_reach;
use serde::{Deserialize, Serialize};

use crate::{Cell, Heading, Part, Placement, SeaView, ShipClass, Tile};

/// What was on a cell when it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// A part of an enemy ship, or `None` if there was none.
    pub part: Option<Part>,
    /// How many turns the enemy has had since.
    pub age: u8,
}

/// The last sighting of each cell. Radar has no memory, but a player does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sightings(BTreeMap<Cell, Sighting>);

/// Parts that were seen side by side, and so are of one enemy ship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// Each part and its cell.
    pub parts: Vec<(Cell, Part)>,
    /// How many turns the enemy has had since any of them was seen.
    pub age: u8,
    /// Every way that the ship could have lain.
    pub fits: Vec<Placement>,
    /// Whether it can't have moved since, because its engine is known to be destroyed and it needs one.
    pub is_stopped: bool,
}

impl Sightings {
    /// The last sighting of a cell.
    pub fn recall(&self, cell: Cell) -> Option<Sighting> {
        self.0.get(&cell).copied()
    }

    /// Every sighting, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Sighting)> + Clone {
        self.0.iter().map(|(&cell, &sighting)| (cell, sighting))
    }

    /// Whether a cell has been seen since the enemy last moved.
    pub fn is_current(&self, cell: Cell) -> bool {
        self.recall(cell).is_some_and(|sighting| sighting.age == 0)
    }

    /// Notes that the enemy has had a turn.
    pub fn grow_older(&mut self) {
        self.0.values_mut().for_each(|sighting| sighting.age = sighting.age.saturating_add(1));
    }

    /// Takes in all that is in sight, and forgets ships that can no longer be where they were.
    pub fn observe(&mut self, view: &SeaView) {
        let water = view.list_known_cells().map(|cell| (cell, None));
        let parts = view.contacts().iter().map(|contact| (contact.cell, Some(contact.part)));
        self.extend(water.chain(parts).map(|(cell, part)| (cell, Sighting { part, age: 0 })));
        while let Some(cell) = self.find_outdated_part(view) {
            self.0.remove(&cell);
        }
    }

    /// Notes the player's own shot. Out of sight, it surely hits only a ship that has not moved.
    pub fn note_shot(&mut self, target: Cell, view: &SeaView) {
        let traces = self.list_traces(view);
        if traces.iter().any(|trace| trace.is_certain() && trace.covers(target)) {
            self.0.entry(target).and_modify(|sighting| sighting.part = Some(Part::Destroyed));
        }
        let is_gone = !matches!(view.tile(target), Tile::Ship(_));
        for wreck in
            view.sunken_enemies().iter().filter(|wreck| is_gone && wreck.area().contains(target))
        {
            self.0
                .retain(|&cell, sighting| sighting.part.is_none() || !wreck.area().contains(cell));
        }
        self.observe(view);
    }

    /// Forgets the older parts of each ship that is in sight again, since it may have moved. Those of
    /// an `earlier` trace that was stopped stay.
    pub(super) fn forget_older_parts(&mut self, earlier: &[Trace], view: &SeaView) {
        let is_fixed = |cell| earlier.iter().any(|trace| trace.is_stopped && trace.covers(cell));
        let in_sight = self.list_traces(view).into_iter().filter(|trace| trace.age == 0);
        for (cell, _) in in_sight.flat_map(|trace| trace.parts) {
            if !self.is_current(cell) && !is_fixed(cell) {
                self.0.remove(&cell);
            }
        }
    }

    /// Every enemy ship that has been seen and is not known to have gone.
    pub fn list_traces(&self, view: &SeaView) -> Vec<Trace> {
        let mut traces: Vec<Trace> = Vec::new();
        for (cell, _) in self.iter().filter(|(_, sighting)| sighting.part.is_some()) {
            if !traces.iter().any(|trace| trace.covers(cell)) {
                traces.push(self.trace_from(cell, view));
            }
        }
        traces
    }

    fn trace_from(&self, first: Cell, view: &SeaView) -> Trace {
        let find_part = |cell: Cell| Some((cell, self.recall(cell)?.part?));
        let list_joined = |cell: &Cell| {
            cell.neighbours().into_iter().filter(|&neighbour| find_part(neighbour).is_some())
        };
        let parts: Vec<_> = bfs_reach(first, list_joined).filter_map(find_part).collect();
        let ages = parts.iter().map(|(cell, _)| self.0[cell].age);
        let age = ages.clone().min().unwrap_or(0);
        let oldest = ages.max().unwrap_or(0);
        let fits: Vec<_> = list_placements_over(first, view)
            .filter(|fit| parts.iter().all(|&(cell, _)| fit.area().contains(cell)))
            .filter(|&fit| self.agrees_with(fit, oldest) && view.is_open_water(fit))
            .collect();
        Trace::new(parts, age, fits, view)
    }

    /// Whether a ship could have lain somewhere for so many turns, given what was seen in that time.
    fn agrees_with(&self, ship: Placement, turns: u8) -> bool {
        ship.cells().chain(ship.clearance().cells()).all(|cell| {
            let expected = ship.find_part(cell).map(|index| Part::at(index, ship.length));
            self.recall(cell).filter(|sighting| sighting.age <= turns).is_none_or(|sighting| {
                sighting.part == expected
                    || (sighting.part == Some(Part::Destroyed) && expected.is_some())
            })
        })
    }

    /// The oldest part of a trace that no ship fits.
    fn find_outdated_part(&self, view: &SeaView) -> Option<Cell> {
        let impossible = self.list_traces(view).into_iter().filter(|trace| trace.fits.is_empty());
        let cells = impossible.flat_map(|trace| trace.parts).map(|(cell, _)| cell);
        cells.filter(|&cell| !self.is_current(cell)).max_by_key(|cell| self.0[cell].age)
    }
}

impl Extend<(Cell, Sighting)> for Sightings {
    fn extend<Items: IntoIterator<Item = (Cell, Sighting)>>(&mut self, sightings: Items) {
        self.0.extend(sightings);
    }
}

impl FromIterator<(Cell, Sighting)> for Sightings {
    fn from_iter<Items: IntoIterator<Item = (Cell, Sighting)>>(sightings: Items) -> Self {
        Self(sightings.into_iter().collect())
    }
}

impl Trace {
    fn new(parts: Vec<(Cell, Part)>, age: u8, fits: Vec<Placement>, view: &SeaView) -> Self {
        let has_lost_engine =
            |fit: &Placement| parts.contains(&(fit.cell(fit.length - 1), Part::Destroyed));
        let is_stopped = view.needs_engines() && fits.iter().all(has_lost_engine);
        Self { parts, age, fits, is_stopped }
    }

    /// Keeps what was known of a ship that has not moved, because a destroyed part no longer shows
    /// what it was.
    pub(super) fn narrow(self, earlier: &[Self], view: &SeaView) -> Self {
        let same_ship =
            earlier.iter().filter(|old| old.is_certain() && self.covers(old.parts[0].0));
        let fitted = same_ship.flat_map(|old| &old.fits).copied();
        let fits: Vec<_> =
            self.fits.iter().copied().filter(|fit| fitted.clone().any(|old| old == *fit)).collect();
        if fits.is_empty() { self } else { Self::new(self.parts, self.age, fits, view) }
    }

    fn covers(&self, cell: Cell) -> bool {
        self.parts.iter().any(|&(seen, _)| seen == cell)
    }

    /// Whether the ship is surely still there.
    pub fn is_certain(&self) -> bool {
        self.age == 0 || self.is_stopped
    }

    /// The ship's class, if only one fits.
    pub fn class(&self) -> Option<ShipClass> {
        let length = self.fits.first()?.length;
        ShipClass::from_length(length).filter(|_| self.fits.iter().all(|fit| fit.length == length))
    }
}

/// Every way for one of the enemy's classes to lie over a cell.
fn list_placements_over(cell: Cell, view: &SeaView) -> impl Iterator<Item = Placement> {
    let lengths = ShipClass::ALL
        .into_iter()
        .filter(|&class| view.count_enemies(class) > 0)
        .map(ShipClass::length);
    lengths.flat_map(move |length| {
        (0..length).flat_map(move |part| {
            Heading::ALL
                .map(|heading| Placement::new(cell.step(heading, part.into()), heading, length))
        })
    })
}
