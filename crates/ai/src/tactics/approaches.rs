//! How many moves a ship is from somewhere, past the reefs.

use battleship_engine::{Area, Buoy, Cell, CellMap, Heading, Placement, SeaView, ShipId, Steering};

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
        let length = ship.class.length();
        let delays = map_delays(sea, ship, enemies);
        let find_delay = |place: Placement| {
            place.cells().try_fold(0, |most, cell| Some(delays.get(cell)?.max(most)))
        };
        let delays = CellMap::from_fn(sea.bounds(), |head| {
            Heading::ALL.map(|heading| find_delay(Placement::new(head, heading, length)))
        });
        Self { bounds: sea.bounds(), steering: sea.steering(), delays, length }
    }

    /// Searches backwards from every goal at once.
    pub fn approach(&self, is_goal: impl Fn(Placement) -> bool) -> Approaches {
        let Self { bounds, steering, length, .. } = *self;
        let find_delay = |place: Placement| self.delays.get(place.head)[place.heading as usize];
        let mut stages = vec![Vec::new(); FAR.into()];
        let places = bounds
            .cells()
            .flat_map(|head| Heading::ALL.map(|heading| Placement::new(head, heading, length)));
        for place in places.filter(|&place| is_goal(place)) {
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

    pub fn count_moves(&self, from: Placement) -> u8 {
        self.0.get(from.head)[from.heading as usize].wrapping_sub(1).min(FAR)
    }
}

/// `None` where no ship can lie.
fn map_delays(sea: &SeaView, ship: ShipId, enemies: &[Cell]) -> CellMap<Option<u8>> {
    let mut delays = CellMap::from_fn(sea.bounds(), |_| Some(0));
    for other in sea.ships().into_iter().filter(|other| other.id != ship && !other.ship.is_sunk()) {
        let is_posted = sea.goals().buoys.iter().any(|&buoy| Buoy::is_manned_by(other.ship, buoy));
        let delay = if is_posted { LONG_DELAY } else { SHORT_DELAY };
        delays.fill(other.placement().area().grow(1, 1), Some(delay));
    }
    enemies.iter().for_each(|&cell| delays.fill(Area::around(cell, 1), Some(LONG_DELAY)));
    sea.reefs().iter().for_each(|&reef| delays.change(reef, |delay| *delay = None));
    delays
}
