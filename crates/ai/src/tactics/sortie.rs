//! One ship's turn in a playout.

use battleship_engine::{Area, Cell, Placement, SeaView, Ship};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::approaches::Approaches;

/// In parts hit: a move towards the post, being there, and any move at all.
const APPROACH: f32 = 0.65;
const ARRIVAL: f32 = 1.6;
const MOVE_COST: f32 = 0.02;
/// The most that chance adds, which only breaks ties.
const WHIM: f32 = 0.015;

pub struct Sortie<'turn> {
    pub sea: &'turn SeaView,
    pub ship: Ship,
    pub range: u8,
    /// To its post.
    pub course: &'turn Approaches,
    /// Where other ships keep it from.
    pub obstacles: Vec<Area>,
    /// With their worths, best first.
    pub targets: Vec<(Cell, f32)>,
}

/// The start of a route.
#[derive(Clone, Copy)]
struct Leg {
    end: Placement,
    moves: u8,
    /// A bit for each target that has been in range on the way.
    in_range: u32,
}

impl<'turn> Sortie<'turn> {
    pub const MOST_TARGETS: usize = u32::BITS as usize;

    /// Where the best route ends, and the cells that are fired at on the way.
    pub fn choose(
        &self,
        random: &mut SmallRng,
    ) -> (Placement, impl Iterator<Item = Cell> + use<'_, 'turn>) {
        let (_, leg) = self.search(self.arrive(self.ship.placement(), 0, 0), random);
        (leg.end, self.list_shots(leg).map(|(target, _)| target))
    }

    /// The best of the routes that begin with a leg, and its worth.
    fn search(&self, leg: Leg, random: &mut SmallRng) -> (f32, Leg) {
        let steering = self.sea.steering();
        let most_moves = self.sea.count_moves(self.ship);
        let mut best = (self.rate(leg) + WHIM * random.random::<f32>(), leg);
        for &manoeuvre in steering.manoeuvres() {
            let moves = leg.moves + manoeuvre.cost();
            if moves <= most_moves
                && let end = steering.steer(leg.end, manoeuvre)
                && self.is_free(end)
            {
                let found = self.search(self.arrive(end, moves, leg.in_range), random);
                best = if found.0 > best.0 { found } else { best };
            }
        }
        best
    }

    fn is_free(&self, place: Placement) -> bool {
        let hull = place.area();
        self.course.leads_from(place)
            && self.obstacles.iter().all(|obstacle| !obstacle.overlaps(hull))
    }

    fn arrive(&self, end: Placement, moves: u8, in_range: u32) -> Leg {
        let cannon = end.cannon();
        let targets = self.targets.iter().enumerate();
        let bits = targets
            .map(|(index, &(target, _))| u32::from(cannon.is_within(self.range, target)) << index);
        Leg { end, moves, in_range: in_range | bits.sum::<u32>() }
    }

    fn rate(&self, leg: Leg) -> f32 {
        let station = match self.course.count_moves(leg.end) {
            0 => ARRIVAL,
            moves => -APPROACH * f32::from(moves),
        };
        let shots: f32 = self.list_shots(leg).map(|(_, worth)| worth).sum();
        station + shots - MOVE_COST * f32::from(leg.moves)
    }

    fn list_shots(&self, leg: Leg) -> impl Iterator<Item = (Cell, f32)> {
        let targets = self.targets.iter().enumerate();
        let in_range = targets.filter(move |&(index, _)| leg.in_range & 1 << index != 0);
        in_range
            .map(|(_, &target)| target)
            .take(self.sea.count_shots_after(self.ship, leg.moves).into())
    }
}
