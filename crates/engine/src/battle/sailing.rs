//! Where manoeuvres can take a ship.

use crate::{Heading, Manoeuvre, Placement};

/// A ship that can make this many more moves is taken to be in no dead end.
const ENDURANCE: u8 = 12;

impl Placement {
    /// Where each manoeuvre leads.
    pub fn list_successors(self) -> [Self; 3] {
        Manoeuvre::ALL.map(|manoeuvre| manoeuvre.steer(self))
    }

    /// Where a ship lies after each of some manoeuvres.
    pub fn list_stops(self, manoeuvres: &[Manoeuvre]) -> impl Iterator<Item = Self> + Clone {
        manoeuvres.iter().scan(self, |place, manoeuvre| {
            *place = manoeuvre.steer(*place);
            Some(*place)
        })
    }

    /// The places from which one manoeuvre leads here.
    pub fn list_predecessors(self) -> [Self; 3] {
        let tail = self.cell(self.length - 1);
        let turn_from = |heading: Heading| Self::new(tail.step(heading, -1), heading, self.length);
        [
            Self { head: self.cell(1), ..self },
            turn_from(self.heading.turn_right()),
            turn_from(self.heading.turn_left()),
        ]
    }

    /// Whether a ship here is in no dead end. Ships can't go astern.
    pub fn can_sail_on(self, is_free: impl Fn(Self) -> bool) -> bool {
        self.can_make(ENDURANCE, &is_free)
    }

    fn can_make(self, moves: u8, is_free: &impl Fn(Self) -> bool) -> bool {
        let can_go_on = |next: Self| is_free(next) && next.can_make(moves - 1, is_free);
        moves == 0 || self.list_successors().into_iter().any(can_go_on)
    }
}
