//! What one player's ships are called, as on the full screen.

use battleship_engine::{Cell, DuelView, Placement, Player};
use battleship_game::session::Seats;
use battleship_game::wording::{Naming, ShipKind};
use itertools::{Itertools, chain};

use super::audience::Audience;

pub struct ShipNames {
    seen: Vec<(Placement, ShipKind)>,
    /// Those that are hidden or still to be placed, longest first.
    pub unseen: Vec<ShipKind>,
}

impl ShipNames {
    pub fn new(duel: &DuelView, seats: &Seats, owner: Player, audience: Audience) -> Self {
        let mut seen = Naming::in_play(seats, owner).list_ships(duel, owner);
        let fleet = ShipKind::assign(duel.rules.fleet().lengths(), |&length| length);
        let mut unseen = fleet.into_iter().map(|(_, kind)| kind).collect_vec();
        for (_, kind) in &seen {
            if let Some(index) = unseen.iter().position(|other| other == kind) {
                unseen.remove(index);
            }
        }
        // A program knows a ship by its length.
        if audience == Audience::Program {
            for kind in chain(seen.iter_mut().map(|(_, kind)| kind), &mut unseen) {
                *kind = ShipKind::from_length(kind.length());
            }
        }
        Self { seen, unseen }
    }

    /// The ship that is seen to lie on a cell.
    pub fn find(&self, cell: Cell) -> Option<(Placement, ShipKind)> {
        self.seen.iter().copied().find(|(ship, _)| ship.area().contains(cell))
    }
}
