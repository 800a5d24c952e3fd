//! Where the enemy's ships may be: what a shot at each cell is worth, and what could shoot back.

use battleship_engine::{
    Area, Cell, CellMap, Mode, Part, Placement, SeaView, ShipClass, Sighting, Tile, Trace,
};

use super::memory::Memory;
use super::skill::Skill;

/// The worth of a cruiser's cannon, by which all other gains and risks are measured.
pub const CANNON_WORTH: f64 = 10.0;
/// Some ship of each class is looked for even when all seem to be accounted for.
const LEAST_UNSEEN: f64 = 0.02;

/// That a ship which can sail is where it was a turn ago.
const STAYING_CHANCE: f64 = 0.25;
/// Water seen so many turns ago is half as likely to hold a ship as water never seen.
const STALE_AGE: f64 = 40.0;
/// The weight of a cell outside the enemy's zone, and of one near a clue, where one inside has 1.
const OUTSIDE_ZONE: f64 = 0.15;
const CLUE_WEIGHT: f64 = 2.0;
/// The share of its worth that is left to a cell that was fired at blind.
const IF_SHELLED: f64 = 0.3;

pub struct Estimate {
    /// What a shot at each cell is expected to gain from the ships that have been seen.
    pub traced: CellMap<f64>,
    /// The same, from the ships that have not.
    pub unseen: CellMap<f64>,
    /// The cells that have been seen in this turn.
    current: CellMap<bool>,
    /// The intact parts that are surely where they were seen.
    pub sure_targets: Vec<Cell>,
    pub threats: Vec<Threat>,
    /// Whether the enemy may have a carrier that can still fire.
    pub has_armed_carrier: bool,
    /// For each cell out of sight, the chance of a ship that lies still, and so would stop another
    /// for good. No such ship is in water that has been seen empty.
    pub hidden_hulls: CellMap<f64>,
    /// The reefs, and the cells beside enemy ships that are surely there.
    pub obstacles: CellMap<bool>,
}

/// An enemy cannon that may be on a cell.
#[derive(Clone, Copy)]
pub struct Threat {
    pub cannon: Cell,
    pub chance: f64,
    pub range: f64,
    pub kind: ThreatKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThreatKind {
    Unseen,
    Mobile,
    Stopped,
}

struct Estimator<'turn> {
    view: &'turn SeaView,
    memory: &'turn Memory,
    skill: Skill,
    area: Area,
    traces: Vec<Trace>,
}

impl Estimate {
    pub fn new(view: &SeaView, memory: &Memory, skill: Skill, area: Area) -> Self {
        let traces = memory.sightings.list_traces(view);
        let estimator = Estimator { view, memory, skill, area, traces };
        let mut estimate = Self {
            traced: CellMap::new(area),
            unseen: CellMap::new(area),
            current: CellMap::from_fn(area, |cell| memory.sightings.is_current(cell)),
            sure_targets: estimator.list_sure_targets(),
            threats: Vec::new(),
            has_armed_carrier: estimator.may_have_armed_carrier(),
            hidden_hulls: CellMap::new(area),
            obstacles: estimator.map_obstacles(),
        };
        estimator.add_traced_ships(&mut estimate);
        estimator.add_unseen_ships(&mut estimate);
        for &cell in &memory.shelled {
            estimate.unseen.change(cell, |worth| *worth *= IF_SHELLED);
        }
        for &cell in &memory.this_turn.fired {
            estimate.traced.change(cell, |worth| *worth = 0.0);
            estimate.unseen.change(cell, |worth| *worth = 0.0);
        }
        estimate.threats.retain(|threat| !memory.this_turn.fired.contains(&threat.cannon));
        estimate
    }

    pub fn worth(&self, cell: Cell) -> f64 {
        self.traced.get(cell) + self.unseen.get(cell)
    }

    /// What a look at a cell is expected to find.
    pub fn hidden_worth(&self, cell: Cell) -> f64 {
        if self.is_current(cell) { 0.0 } else { self.worth(cell) }
    }

    pub fn is_current(&self, cell: Cell) -> bool {
        self.current.get(cell)
    }
}

impl Estimator<'_> {
    fn may_have_armed_carrier(&self) -> bool {
        let is_disarmed = |trace: &&Trace| {
            trace.class() == Some(ShipClass::Carrier)
                && trace
                    .fits
                    .iter()
                    .all(|fit| trace.parts.contains(&(fit.cannon(), Part::Destroyed)))
        };
        self.view.count_enemies(ShipClass::Carrier) > self.traces.iter().filter(is_disarmed).count()
    }

    fn list_sure_targets(&self) -> Vec<Cell> {
        let parts =
            self.traces.iter().filter(|trace| trace.is_certain()).flat_map(|trace| &trace.parts);
        parts.filter(|(_, part)| *part != Part::Destroyed).map(|&(cell, _)| cell).collect()
    }

    /// Whether a ship that has lain on a cell for a while has surely lost its part there.
    fn is_shelled(&self, cell: Cell) -> bool {
        self.memory.shelled.contains(&cell) && !self.memory.sightings.is_current(cell)
    }

    fn map_obstacles(&self) -> CellMap<bool> {
        let mut obstacles = CellMap::from_fn(self.area, |cell| self.view.tile(cell) == Tile::Reef);
        for trace in self.traces.iter().filter(|trace| trace.is_certain()) {
            let cells = trace.fits.first().into_iter().flat_map(|fit| fit.cells());
            let is_in_every_fit =
                |&cell: &Cell| trace.fits.iter().all(|fit| fit.area().contains(cell));
            cells
                .filter(is_in_every_fit)
                .for_each(|cell| obstacles.fill(Area::around(cell, 1), true));
        }
        obstacles
    }

    fn add_traced_ships(&self, estimate: &mut Estimate) {
        for (trace, fit, chance) in self.list_fits() {
            for cell in fit.cells().filter(|&cell| !self.memory.sightings.is_current(cell)) {
                estimate.hidden_hulls.change(cell, |total| *total += chance);
            }
            let is_intact =
                |cell| !trace.parts.contains(&(cell, Part::Destroyed)) && !self.is_shelled(cell);
            for (cell, worth) in self.value_parts(fit).filter(|&(cell, _)| is_intact(cell)) {
                estimate.traced.change(cell, |total| *total += chance * worth);
            }
            let range = self.find_range(fit.length).filter(|_| is_intact(fit.cannon()));
            let kind = if trace.is_stopped { ThreatKind::Stopped } else { ThreatKind::Mobile };
            let threat = range.map(|range| Threat { cannon: fit.cannon(), chance, range, kind });
            estimate.threats.extend(threat);
        }
    }

    /// Each way that a ship which was seen may lie now, and its chance.
    fn list_fits(&self) -> impl Iterator<Item = (&Trace, Placement, f64)> {
        self.traces.iter().flat_map(|trace| {
            let presence =
                if trace.is_certain() { 1.0 } else { STAYING_CHANCE / f64::from(trace.age) };
            trace.fits.iter().map(move |&fit| (trace, fit, presence / trace.fits.len() as f64))
        })
    }

    /// The ships of each class that are not accounted for are spread over every place they fit.
    fn add_unseen_ships(&self, estimate: &mut Estimate) {
        let weights = self.weigh_cells(estimate);
        let stillness =
            CellMap::from_fn(self.area, |cell| match self.memory.sightings.recall(cell) {
                None if find_enemy_zone(self.view).contains(cell) => 1.0,
                None => 0.1,
                Some(_) => 0.0,
            });
        // For each cell, the chance of a cannon and that chance times its range.
        let mut cannons = CellMap::<[f64; 2]>::new(self.area);
        for class in ShipClass::ALL.into_iter().filter(|&class| self.view.count_enemies(class) > 0)
        {
            let places = weigh_places(&weights, class.length());
            let seen = self.list_fits().filter(|(_, fit, _)| fit.length == class.length());
            let unseen = self.view.count_enemies(class) as f64
                - seen.map(|(.., chance)| chance).sum::<f64>();
            let total: f64 = places.iter().map(|(_, weight)| weight).sum();
            let range = self.find_range(class.length());
            for (place, weight) in places {
                let chance = unseen.max(LEAST_UNSEEN) * weight / total;
                for (cell, worth) in self.value_parts(place) {
                    estimate.unseen.change(cell, |total| *total += chance * worth);
                    estimate
                        .hidden_hulls
                        .change(cell, |total| *total += chance * stillness.get(cell));
                }
                if let Some(range) = range {
                    cannons.change(place.cannon(), |[chances, ranges]| {
                        (*chances, *ranges) = (*chances + chance, *ranges + chance * range)
                    });
                }
            }
        }
        let possible = cannons.iter().filter(|&(_, [chance, _])| chance > 0.0);
        estimate.threats.extend(possible.map(|(cannon, [chance, ranges])| Threat {
            cannon,
            chance,
            range: ranges / chance,
            kind: ThreatKind::Unseen,
        }));
    }

    /// How likely each cell is to hold a ship that has not been seen, on no particular scale.
    fn weigh_cells(&self, estimate: &Estimate) -> CellMap<f64> {
        CellMap::from_fn(self.area, |cell| {
            let staleness = match self.memory.sightings.recall(cell) {
                _ if estimate.obstacles.get(cell) || estimate.is_current(cell) => return 0.0,
                Some(Sighting { age, .. }) => f64::from(age) / (f64::from(age) + STALE_AGE),
                None => 1.0,
            };
            staleness * self.weigh_distance_from_zone(cell) + self.weigh_clues(cell)
        })
    }

    /// The enemy starts in its zone, and spreads from there by a few cells a turn.
    fn weigh_distance_from_zone(&self, cell: Cell) -> f64 {
        match measure_from_enemy_zone(cell, self.view) {
            0.0 => 1.0,
            gap if gap <= 2.0 + 3.0 * f64::from(self.memory.turns) => OUTSIDE_ZONE,
            _ => 0.02,
        }
    }

    fn weigh_clues(&self, cell: Cell) -> f64 {
        let near = self.memory.clues.iter().filter(|clue| {
            let drift = 3 * i32::from(clue.age);
            clue.area.grow(drift, drift).contains(cell)
        });
        near.map(|clue| CLUE_WEIGHT / (1.0 + f64::from(clue.age))).fold(0.0, f64::max)
    }

    /// `None` for a cannon that there is no getting away from.
    fn find_range(&self, length: u8) -> Option<f64> {
        let range = self.view.range(ShipClass::from_length(length)?)?;
        (self.view.mode() != Mode::Basic).then_some(range.into())
    }

    fn value_parts(&self, ship: Placement) -> impl Iterator<Item = (Cell, f64)> {
        let is_choosy = self.skill > Skill::Basic && self.view.mode() != Mode::Basic;
        let cannon = value_cannon(ship.length, self.view);
        ship.cells().zip(0..).map(move |(cell, index)| match Part::at(index, ship.length) {
            _ if !is_choosy => (cell, 3.0),
            _ if cell == ship.cannon() => (cell, cannon),
            Part::Engine => (cell, 1.5),
            Part::Radar => (cell, 1.0),
            _ => (cell, 0.6),
        })
    }
}

/// A cannon is worth more on a longer ship, and most if it reaches everywhere.
pub fn value_cannon(length: u8, view: &SeaView) -> f64 {
    match ShipClass::from_length(length).and_then(|class| view.range(class)) {
        Some(_) if length == ShipClass::Carrier.length() => 2.5 * CANNON_WORTH,
        Some(_) => CANNON_WORTH * f64::from(length + 1) / 4.0,
        None => 8.0 * CANNON_WORTH,
    }
}

pub fn find_enemy_zone(view: &SeaView) -> Area {
    view.zone(view.player().opponent())
}

pub fn measure_from_enemy_zone(cell: Cell, view: &SeaView) -> f64 {
    find_enemy_zone(view).clamp(cell).distance(cell).into()
}

/// A place is as likely as its least likely cell.
fn weigh_places(weights: &CellMap<f64>, length: u8) -> Vec<(Placement, f64)> {
    let heads = weights.iter().filter(|&(_, weight)| weight > 0.0);
    let places = heads.flat_map(|(head, _)| Placement::list_at(head, length));
    let weigh =
        |place: Placement| place.cells().map(|cell| weights.get(cell)).fold(f64::MAX, f64::min);
    places.map(|place| (place, weigh(place))).filter(|&(_, weight)| weight > 0.0).collect()
}
