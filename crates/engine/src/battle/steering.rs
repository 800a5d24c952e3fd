//! Where a manoeuvre takes a ship.

use crate::{Heading, Manoeuvre, Placement};

/// A ship that can make this many more moves is taken to be in no dead end.
const ENDURANCE: u8 = 12;

/// How the ships of a battle turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Steering {
    /// A turn puts the tail on the cell ahead, so whatever is in the way there stops a ship for good.
    #[default]
    Wide,
    /// A turn leaves the tail where it is.
    Tight,
}

impl Steering {
    /// Where a ship ends up.
    #[inline]
    pub fn steer(self, manoeuvre: Manoeuvre, from: Placement) -> Placement {
        let heading = match manoeuvre {
            Manoeuvre::Forward => {
                return Placement { head: from.head.step(from.heading, 1), ..from };
            }
            Manoeuvre::Left => from.heading.turn_left(),
            Manoeuvre::Right => from.heading.turn_right(),
        };
        let tail = from.head.step(from.heading, self.measure_lead(from));
        Placement::new(tail.step(heading, i32::from(from.length) - 1), heading, from.length)
    }

    /// Where each manoeuvre leads.
    pub fn list_successors(self, from: Placement) -> [Placement; 3] {
        Manoeuvre::ALL.map(|manoeuvre| self.steer(manoeuvre, from))
    }

    /// The places from which one manoeuvre leads to another.
    pub fn list_predecessors(self, to: Placement) -> [Placement; 3] {
        let (tail, lead) = (to.cell(to.length - 1), self.measure_lead(to));
        let turn_from =
            |heading: Heading| Placement::new(tail.step(heading, -lead), heading, to.length);
        [
            Placement { head: to.cell(1), ..to },
            turn_from(to.heading.turn_right()),
            turn_from(to.heading.turn_left()),
        ]
    }

    /// Whether a ship is in no dead end. Ships can't go astern.
    pub fn can_sail_on(self, from: Placement, is_free: impl Fn(Placement) -> bool) -> bool {
        self.can_make(ENDURANCE, from, &is_free)
    }

    /// The most cells that any ship gains along one axis in a turn, which a battleship does.
    pub(super) fn longest_run(self) -> i32 {
        match self {
            Self::Wide => 7,
            Self::Tight => 4,
        }
    }

    fn can_make(self, moves: u8, from: Placement, is_free: &impl Fn(Placement) -> bool) -> bool {
        let can_go_on = |next| is_free(next) && self.can_make(moves - 1, next, is_free);
        moves == 0 || self.list_successors(from).into_iter().any(can_go_on)
    }

    /// How far ahead of the head a turn puts the tail.
    #[inline]
    fn measure_lead(self, ship: Placement) -> i32 {
        match self {
            Self::Wide => 1,
            Self::Tight => 1 - i32::from(ship.length),
        }
    }
}
