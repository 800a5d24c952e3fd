//! How many moves a ship is from somewhere, past the reefs.

use battleship_engine::{
    Area, Buoy, Cell, CellMap, Placement, SeaView, ShipClass, ShipId, Steering,
};

/// For a place from which there is no way.
const FAR: u8 = 60;
/// In moves, for a place that another ship would first have to leave.
const SHORT_DELAY: u8 = 2;
/// The same, if that is an enemy or mans a buoy.
const LONG_DELAY: u8 = 12;

/// Where one ship can sail.
pub struct Waters {
    bounds: Area,
    steering: Steering,
    /// For each head and heading. `None` where the ship can't lie.
    delays: CellMap<[Option<u8>; 4]>,
    length: u8,
}

/// For each head and heading of one class, one more than its moves to a goal.
pub struct Approaches(CellMap<[u8; 4]>);

impl Waters {
    /// The other ships of the fleet and the `enemies` are taken to make way in time.
    pub fn new(sea: &SeaView, ship: ShipId, enemies: &[Cell]) -> Self {
        Self::with_delays(sea, ship.class, map_delays(sea, ship, enemies))
    }

    pub fn without_ships(sea: &SeaView, class: ShipClass) -> Self {
        Self::with_delays(sea, class, CellMap::from_fn(sea.bounds(), |_| Some(0)))
    }

    fn with_delays(sea: &SeaView, class: ShipClass, mut delays: CellMap<Option<u8>>) -> Self {
        let length = class.length();
        sea.reefs().iter().for_each(|&reef| delays.change(reef, |delay| *delay = None));
        let find_delay = |place: Placement| {
            place.cells().try_fold(0, |most, cell| Some(delays.get(cell)?.max(most)))
        };
        let delays =
            CellMap::from_fn(sea.bounds(), |head| Placement::list_at(head, length).map(find_delay));
        Self { bounds: sea.bounds(), steering: sea.steering(), delays, length }
    }

    pub fn approach_buoy(&self, buoy: Cell) -> Approaches {
        self.approach(|place| Buoy::is_near(place.area(), buoy))
    }

    /// Searches backwards from every goal at once.
    pub fn approach(&self, is_goal: impl Fn(Placement) -> bool) -> Approaches {
        let Self { bounds, steering, length, .. } = *self;
        let find_delay = |place: Placement| self.delays.get(place.head)[place.heading as usize];
        let mut stages = vec![Vec::new(); FAR.into()];
        for place in Placement::list_in(bounds, length).filter(|&place| is_goal(place)) {
            find_delay(place).into_iter().for_each(|delay| stages[usize::from(delay)].push(place));
        }
        let mut counts = CellMap::<[u8; 4]>::new(bounds);
        for moves in 0..FAR {
            for place in std::mem::take(&mut stages[usize::from(moves)]) {
                if counts.get(place.head)[place.heading as usize] > 0 {
                    continue;
                }
                counts.change(place.head, |counts| counts[place.heading as usize] = moves + 1);
                for &manoeuvre in steering.manoeuvres() {
                    let earlier = steering.reverse(place, manoeuvre);
                    let stage = find_delay(earlier).and_then(|delay| {
                        stages.get_mut(usize::from(moves + manoeuvre.cost() + delay))
                    });
                    stage.into_iter().for_each(|stage| stage.push(earlier));
                }
            }
        }
        Approaches(counts)
    }
}

impl Approaches {
    /// The next places on the shortest way.
    pub fn trace(&self, from: Placement, steering: Steering) -> impl Iterator<Item = Placement> {
        let step = move |&place: &Placement| {
            let next =
                steering.list_successors(place).min_by_key(|&next| self.count_moves(next))?;
            (self.count_moves(next) < self.count_moves(place)).then_some(next)
        };
        std::iter::successors(Some(from), step).skip(1)
    }

    pub fn leads_from(&self, place: Placement) -> bool {
        self.count_moves(place) < FAR
    }

    pub fn count_moves(&self, from: Placement) -> u8 {
        self.0.get(from.head)[from.heading as usize].wrapping_sub(1).min(FAR)
    }
}

fn map_delays(sea: &SeaView, ship: ShipId, enemies: &[Cell]) -> CellMap<Option<u8>> {
    let mut delays = CellMap::from_fn(sea.bounds(), |_| Some(0));
    for other in sea.ships().into_iter().filter(|other| other.id != ship && !other.ship.is_sunk()) {
        let delay = if sea.goals().is_at_buoy(other.ship) { LONG_DELAY } else { SHORT_DELAY };
        delays.fill(other.placement().clearance(), Some(delay));
    }
    enemies.iter().for_each(|&cell| delays.fill(Area::around(cell, 1), Some(LONG_DELAY)));
    delays
}
