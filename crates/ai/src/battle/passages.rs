//! Where one ship can sail, now and once the others have made way.

use battleship_engine::{Area, CellMap, Placement, Steering, Warship};

use super::situation::Situation;

/// Ships further apart than this are taken not to hold each other up.
const NEIGHBOURHOOD: i32 = 4;
/// In moves, for the fleet's only gun to be stopped by a hulk: one that can be sunk, or not.
const JAM_COST_IF_SINKING: f64 = 60.0;
const JAM_COST: f64 = 400.0;
const JAM_PATIENCE: f64 = 18.0;
/// In moves, for a place that another ship of the fleet would first have to leave. It grows while
/// nothing happens, so that two ships don't wait for each other for ever.
const WAITING_COST: f64 = 3.0;
const WAITING_PATIENCE: f64 = 3.0;
const HIGHEST_WAITING_COST: f64 = 200.0;

pub struct Passages<'turn> {
    situation: &'turn Situation<'turn>,
    radar_range: u8,
    /// In moves. It falls with the size of the fleet, and the longer nothing happens.
    jam_cost: f64,
    /// Outside the sector, no water is open.
    open_water: CellMap<bool>,
    /// Where the fleet's other ships lie that can still sail.
    consorts: Vec<Placement>,
    /// The cells beside those.
    crowded: CellMap<bool>,
}

impl<'turn> Passages<'turn> {
    /// A ship of the fleet that will never move again is as solid as a wreck.
    pub fn new(ship: Warship, situation: &'turn Situation) -> Self {
        let area = situation.area;
        let obstacles = &situation.estimate.obstacles;
        let mut open_water = CellMap::from_fn(area, |cell| !obstacles.get(cell));
        let others = situation.list_others(ship);
        let (mut mobile, stopped): (Vec<&Warship>, Vec<_>) =
            others.partition(|other| situation.has_engine(**other));
        let mut crowded = CellMap::new(area);
        stopped.iter().for_each(|other| mark_clearance(&mut open_water, other.placement(), false));
        let stuck = list_stuck(
            mobile.iter().map(|other| other.placement()).collect(),
            &open_water,
            situation.view.steering(),
        );
        mobile.retain(|other| !stuck.contains(&other.placement()));
        stuck.iter().for_each(|&other| mark_clearance(&mut open_water, other, false));
        mobile.iter().for_each(|other| mark_clearance(&mut crowded, other.placement(), true));
        let guns = 1 + mobile.iter().filter(|other| other.has_cannon()).count();
        let cost = if situation.view.has_sinking() { JAM_COST_IF_SINKING } else { JAM_COST };
        Self {
            situation,
            radar_range: ship.radar_range(),
            jam_cost: cost * situation.measure_patience(JAM_PATIENCE) / guns as f64,
            open_water,
            consorts: mobile.iter().map(|other| other.placement()).collect(),
            crowded,
        }
    }

    pub fn list_exits(&self, place: Placement) -> impl Iterator<Item = Placement> + use<'_> {
        self.situation
            .view
            .steering()
            .list_successors(place)
            .filter(|&next| is_open(next, &self.open_water))
    }

    pub fn list_entries(&self, place: Placement) -> impl Iterator<Item = Placement> + use<'_> {
        self.situation
            .view
            .steering()
            .list_predecessors(place)
            .filter(|&last| is_open(last, &self.open_water))
    }

    /// In moves.
    pub fn rate_waiting(&self, place: Placement) -> f64 {
        let is_crowded = place.cells().any(|cell| self.crowded.get(cell));
        let cost = WAITING_COST / self.situation.measure_patience(WAITING_PATIENCE);
        if is_crowded { cost.min(HIGHEST_WAITING_COST) } else { 0.0 }
    }

    /// Every move puts a part on the cell ahead, so a hulk beside that cell stops a ship. This is
    /// what the chance that a move ends so is worth, in moves.
    pub fn rate_risk(&self, from: Placement, to: Placement) -> f64 {
        let beside_bow = Area::around(to.head.step(to.heading, 1), 1).cells();
        let unseen = beside_bow.filter(|&cell| !from.head.is_within(self.radar_range, cell));
        self.jam_cost
            * unseen.map(|cell| self.situation.estimate.hidden_hulls.get(cell)).sum::<f64>()
    }

    /// How many ships would wait for each other for ever, if this one lay here.
    pub fn count_deadlocked(&self, place: Placement) -> usize {
        let surroundings = place.area().grow(NEIGHBOURHOOD, NEIGHBOURHOOD);
        let near =
            self.consorts.iter().copied().filter(|other| surroundings.overlaps(other.area()));
        list_stuck(near.chain([place]).collect(), &self.open_water, self.situation.view.steering())
            .len()
    }
}

/// The ships that could not sail on, even after all that can have left.
fn list_stuck(
    mut waiting: Vec<Placement>,
    open_water: &CellMap<bool>,
    steering: Steering,
) -> Vec<Placement> {
    while let Some(index) =
        waiting.iter().rposition(|&ship| can_leave(ship, &waiting, open_water, steering))
    {
        waiting.swap_remove(index);
    }
    waiting
}

fn can_leave(
    ship: Placement,
    fleet: &[Placement],
    open_water: &CellMap<bool>,
    steering: Steering,
) -> bool {
    steering.can_sail_on(ship, |next| {
        let clearance = next.clearance();
        let is_clear_of = |&other: &Placement| other == ship || !clearance.overlaps(other.area());
        is_open(next, open_water) && fleet.iter().all(is_clear_of)
    })
}

fn is_open(place: Placement, open_water: &CellMap<bool>) -> bool {
    place.cells().all(|cell| open_water.get(cell))
}

/// Marks a ship's cells and those beside it.
fn mark_clearance(map: &mut CellMap<bool>, ship: Placement, mark: bool) {
    map.fill(ship.clearance(), mark);
}
