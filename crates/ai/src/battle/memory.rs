//! What the computer keeps in mind, within a turn and from one to the next.

use battleship_engine::{
    Area, Cell, Mode, Order, Part, Passage, Placement, SeaView, Sighting, Sightings, Trace, Warship,
};

/// Keeps the note well inside the longest line of a script.
pub const MOST_CELLS: usize = 2500;
pub const MOST_CLUES: usize = 100;
pub const MOST_SHELLED: usize = 200;
const OLDEST_CLUE: u8 = 2;
/// How far from a ship that was hit the gun is likely to have been.
const GUN_DISTANCE: i32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub turns: u32,
    /// The turns since a part was last known to be destroyed, on either side.
    pub quiet_turns: u32,
    /// The intact parts of each own ship when the last turn ended.
    pub health: Vec<u8>,
    pub sightings: Sightings,
    pub clues: Vec<Clue>,
    /// The cells that were fired at in earlier turns and have not been seen since, latest first.
    pub shelled: Vec<Cell>,
    pub this_turn: TurnMemory,
}

/// Somewhere that an enemy was, so many turns ago.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clue {
    pub area: Area,
    pub age: u8,
}

/// It is left out of the note.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnMemory {
    pub fired: Vec<Cell>,
    /// The places that an unseen ship kept a ship from.
    pub blocked: Vec<Placement>,
    /// Where ships lay that were hit in the enemy's last turn.
    pub found_out: Vec<Placement>,
}

impl Memory {
    pub fn forget_ships(&mut self) {
        self.sightings = self.sightings.iter().filter(|(_, seen)| seen.part.is_none()).collect();
        self.clues.clear();
    }

    pub fn open_turn(&mut self, view: &SeaView) {
        let ships = view.ships().into_iter().zip(&self.health);
        let hit = ships.filter(|&(ship, &parts)| ship.ship.intact_parts() < parts);
        let found_out: Vec<_> = hit.map(|(ship, _)| ship.placement()).collect();
        self.quiet_turns =
            if found_out.is_empty() { self.quiet_turns.saturating_add(1) } else { 0 };
        let around = |ship: &Placement| ship.area().grow(GUN_DISTANCE, GUN_DISTANCE);
        self.clues.extend(found_out.iter().map(|ship| Clue { area: around(ship), age: 0 }));
        self.this_turn = TurnMemory { found_out, ..TurnMemory::default() };
        self.sightings.grow_older();
        self.sightings.observe(view);
    }

    pub fn note_order(&mut self, order: Order, passage: Passage, view: &SeaView) {
        match order {
            Order::Shoot { target, .. } => return self.note_shot(target, view),
            Order::Move { ship, manoeuvre } if passage == Passage::Blocked => {
                let mover = view.ships().into_iter().filter(|mover| mover.id == ship);
                mover.for_each(|mover| {
                    self.note_blockage(view.steering().steer(mover.placement(), manoeuvre))
                });
            }
            _ => {}
        }
        self.sightings.observe(view);
    }

    pub fn close_turn(&mut self, view: &SeaView) {
        let traces = self.sightings.list_traces(view);
        self.turns = self.turns.saturating_add(1);
        self.health = view.ships().iter().map(|ship| ship.ship.intact_parts()).collect();
        self.keep_shelled_cells();
        let is_blind = |ship: &Warship| ship.has_cannon() && !ship.has_radar();
        if view.mode() == Mode::Basic || view.ships().iter().any(is_blind) {
            self.assume_results_of_blind_shots(&traces);
        }
        self.keep_clues(&traces);
        let mut sightings: Vec<_> = self.sightings.iter().collect();
        sightings.sort_by_key(|(_, sighting)| (sighting.part.is_none(), sighting.age));
        self.sightings = sightings.into_iter().take(MOST_CELLS).collect();
        self.this_turn = TurnMemory::default();
    }

    fn note_shot(&mut self, target: Cell, view: &SeaView) {
        self.this_turn.fired.push(target);
        self.sightings.note_shot(target, view);
        if self.sightings.recall(target) == Some(Sighting { part: Some(Part::Destroyed), age: 0 }) {
            self.quiet_turns = 0;
        }
    }

    fn note_blockage(&mut self, place: Placement) {
        self.this_turn.blocked.push(place);
        self.clues.push(Clue { area: place.clearance(), age: 0 });
    }

    /// For a fleet that can fire further than it sees, so that it sweeps the sea with its shots.
    fn assume_results_of_blind_shots(&mut self, traces: &[Trace]) {
        for &cell in &self.this_turn.fired {
            let mut hulls = traces.iter().flat_map(|trace| &trace.fits);
            let result = match self.sightings.recall(cell) {
                Some(Sighting { part: Some(_), age }) => {
                    Sighting { part: Some(Part::Destroyed), age }
                }
                _ if hulls.any(|hull| hull.area().contains(cell)) => continue,
                _ => Sighting { part: None, age: 0 },
            };
            self.sightings.extend([(cell, result)]);
        }
    }

    fn keep_shelled_cells(&mut self) {
        self.shelled.retain(|cell| !self.this_turn.fired.contains(cell));
        let cells = self.this_turn.fired.iter().copied().chain(self.shelled.drain(..));
        self.shelled =
            cells.filter(|&cell| !self.sightings.is_current(cell)).take(MOST_SHELLED).collect();
    }

    fn keep_clues(&mut self, traces: &[Trace]) {
        let mobile = traces.iter().filter(|trace| trace.age == 0 && !trace.is_stopped);
        let fresh = mobile.map(|trace| Clue { area: Area::around(trace.parts[0].0, 1), age: 0 });
        let clues = fresh.chain(self.clues.drain(..)).filter(|clue| clue.age < OLDEST_CLUE);
        self.clues =
            clues.map(|clue| Clue { age: clue.age + 1, ..clue }).take(MOST_CLUES).collect();
    }
}
