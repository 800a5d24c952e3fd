//! Where one ship can sail, now and once the others have made way.

use battleship_engine::{Area, Placement, Warship};

use super::cell_map::CellMap;
use super::situation::Situation;
use super::tune;

pub struct Passages<'turn> {
    situation: &'turn Situation<'turn>,
    radar_range: u8,
    /// From 1 for the last ship that can hunt, down to little in a large fleet.
    importance: f64,
    /// Outside the sector, no water is open.
    open_water: CellMap<bool>,
    /// The cells beside the fleet's other ships.
    crowded: CellMap<bool>,
}

impl<'turn> Passages<'turn> {
    /// A ship of the fleet that will never move again is as solid as a wreck.
    pub fn new(ship: Warship, situation: &'turn Situation) -> Self {
        let (area, obstacles) = (situation.area, &situation.estimate.obstacles);
        let open_water = CellMap::from_fn(area, |cell| !obstacles.get(cell));
        let mut passages = Self {
            situation,
            radar_range: ship.radar_range(),
            importance: 1.0,
            open_water,
            crowded: CellMap::new(area),
        };
        let others = situation.ships.iter().filter(|other| other.id != ship.id);
        let is_stuck = |other: &&Warship| {
            !situation.has_engine(**other) || passages.is_dead_end(other.placement())
        };
        let (stuck, mobile): (Vec<&Warship>, Vec<_>) = others.partition(is_stuck);
        let hunters = 1 + mobile.iter().filter(|other| other.has_cannon()).count();
        passages.importance = situation.measure_patience(tune("nosepat", 30.0))
            / (hunters as f64).powf(tune("power", 1.0));
        let clearance = |other: &Warship| other.placement().area().grow(1, 1);
        stuck.into_iter().for_each(|other| passages.open_water.fill(clearance(other), false));
        mobile.into_iter().for_each(|other| passages.crowded.fill(clearance(other), true));
        passages
    }

    pub fn is_open(&self, place: Placement) -> bool {
        place.cells().all(|cell| self.open_water.get(cell))
    }

    pub fn list_exits(&self, place: Placement) -> impl Iterator<Item = Placement> + use<'_> {
        place.list_successors().into_iter().filter(|&next| self.is_open(next))
    }

    pub fn list_entries(&self, place: Placement) -> impl Iterator<Item = Placement> + use<'_> {
        place.list_predecessors().into_iter().filter(|&last| self.is_open(last))
    }

    pub fn is_crowded(&self, place: Placement) -> bool {
        place.cells().any(|cell| self.crowded.get(cell))
    }

    pub fn is_dead_end(&self, place: Placement) -> bool {
        !place.can_sail_on(|next| self.is_open(next))
    }

    /// Every move puts a part on the cell ahead, so a hulk beside that cell stops a ship for good.
    /// This is the chance that a move ends so, weighted by how badly the fleet needs the ship.
    pub fn rate_risk(&self, from: Placement, to: Placement) -> f64 {
        let beside_bow = Area::around(to.head.step(to.heading, 1), 1).cells();
        let unseen = beside_bow.filter(|&cell| !from.head.is_within(self.radar_range, cell));
        self.importance
            * unseen.map(|cell| self.situation.estimate.hidden_hulls.get(cell)).sum::<f64>()
    }

    /// Whether a ship here need not wait for another. If each ends its turn so, none wait in a ring.
    pub fn can_leave(&self, place: Placement) -> bool {
        self.list_exits(place).any(|next| !self.is_crowded(next) && !self.is_dead_end(next))
    }
}
