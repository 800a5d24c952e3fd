//! Where manoeuvres can take a ship.

use crate::{Manoeuvre, Placement};

/// A ship that can make this many more moves is taken to be in no dead end.
const ENDURANCE: u8 = 12;

/// How the ships of a battle move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// A turn puts the tail on the cell ahead, and there is no going astern.
    Wide,
    /// A ship turns about its cannon, and can go astern. Every move can then be reversed.
    Tight,
}

impl Steering {
    /// Those that a ship can make.
    pub fn manoeuvres(self) -> &'static [Manoeuvre] {
        match self {
            Self::Wide => &Manoeuvre::ALL[..3],
            Self::Tight => &Manoeuvre::ALL,
        }
    }

    /// Where a ship ends up.
    #[inline]
    pub fn steer(self, from: Placement, manoeuvre: Manoeuvre) -> Placement {
        let ahead = from.head.step(from.heading, 1);
        let heading = match manoeuvre {
            Manoeuvre::Forward => return Placement { head: ahead, ..from },
            Manoeuvre::Astern => return Placement { head: from.cell(1), ..from },
            Manoeuvre::Left => from.heading.turn_left(),
            Manoeuvre::Right => from.heading.turn_right(),
        };
        let head = match self {
            Self::Wide => ahead.step(heading, i32::from(from.length) - 1),
            Self::Tight => from.cannon().step(heading, 1),
        };
        Placement::new(head, heading, from.length)
    }

    /// Where each manoeuvre leads.
    pub fn list_successors(self, from: Placement) -> impl Iterator<Item = Placement> + Clone {
        self.manoeuvres().iter().map(move |&manoeuvre| self.steer(from, manoeuvre))
    }

    /// Where a ship was before a manoeuvre.
    #[inline]
    pub fn reverse(self, to: Placement, manoeuvre: Manoeuvre) -> Placement {
        let heading = match manoeuvre {
            Manoeuvre::Forward => return self.steer(to, Manoeuvre::Astern),
            Manoeuvre::Astern => return self.steer(to, Manoeuvre::Forward),
            Manoeuvre::Left => to.heading.turn_right(),
            Manoeuvre::Right => to.heading.turn_left(),
        };
        let head = match self {
            Self::Wide => to.cell(to.length - 1).step(heading, -1),
            Self::Tight => to.cannon().step(heading, 1),
        };
        Placement::new(head, heading, to.length)
    }

    /// The places from which one manoeuvre leads to a place.
    pub fn list_predecessors(self, to: Placement) -> impl Iterator<Item = Placement> + Clone {
        self.manoeuvres().iter().map(move |&manoeuvre| self.reverse(to, manoeuvre))
    }

    /// Where a ship lies after each of some manoeuvres.
    pub fn list_stops(
        self,
        from: Placement,
        manoeuvres: &[Manoeuvre],
    ) -> impl Iterator<Item = Placement> + Clone {
        manoeuvres.iter().scan(from, move |place, &manoeuvre| {
            *place = self.steer(*place, manoeuvre);
            Some(*place)
        })
    }

    /// Whether a ship is in no dead end.
    pub fn can_sail_on(self, from: Placement, is_free: impl Fn(Placement) -> bool) -> bool {
        self.can_make(ENDURANCE, from, &is_free)
    }

    /// The most cells that any ship gains along one axis in a turn.
    pub(super) fn measure_longest_run(self) -> i32 {
        match self {
            Self::Wide => 7,
            Self::Tight => 4,
        }
    }

    fn can_make(self, moves: u8, from: Placement, is_free: &impl Fn(Placement) -> bool) -> bool {
        let can_go_on = |next| is_free(next) && self.can_make(moves - 1, next, is_free);
        moves == 0 || self.list_successors(from).any(can_go_on)
    }
}
