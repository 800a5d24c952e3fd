use serde::{Deserialize, Serialize};

use crate::{Cell, Heading, Placement, ShipId};

/// Which forms of shots and planes exist, and whether engines matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One shot a turn, at any cell.
    Basic,
    /// Each ship fires its own cannon, and needs its engine to move.
    Extended,
    /// Like extended, but shots and planes are matched to ships when the turn ends.
    Auto,
}

/// One move of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manoeuvre {
    /// One cell ahead.
    Forward,
    /// A quarter turn anticlockwise.
    Left,
    /// A quarter turn clockwise.
    Right,
    /// One cell back, which only [`Steering::Tight`](crate::Steering::Tight) allows.
    Astern,
}

impl Manoeuvre {
    /// Every manoeuvre.
    pub const ALL: [Self; 4] = [Self::Forward, Self::Left, Self::Right, Self::Astern];

    /// How many of a ship's moves it takes.
    #[inline]
    pub fn cost(self) -> u8 {
        if self == Self::Astern { 2 } else { 1 }
    }
}

/// Something that a player does during a turn of the fleet battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Places an intact ship in the player's starting zone.
    Place {
        /// The ship to place.
        ship: ShipId,
        /// The cell of its radar.
        head: Cell,
        /// The way it faces.
        heading: Heading,
    },
    /// Moves a ship.
    Move {
        /// The ship to move.
        ship: ShipId,
        /// How it moves.
        manoeuvre: Manoeuvre,
    },
    /// Fires a shot.
    Shoot {
        /// The ship that fires, which only extended mode names.
        ship: Option<ShipId>,
        /// The cell to hit.
        target: Cell,
    },
    /// Sends a plane.
    Spy {
        /// The index of the carrier that sends it, which auto mode does not name.
        carrier: Option<u32>,
        /// The centre of the 3×3 square to watch.
        target: Cell,
    },
}

impl Order {
    /// The order that puts a ship in a place.
    pub fn place(ship: ShipId, Placement { head, heading, .. }: Placement) -> Self {
        Self::Place { ship, head, heading }
    }

    /// The cell that it fires at, if it is a shot.
    pub fn find_shot_cell(self) -> Option<Cell> {
        if let Self::Shoot { target, .. } = self { Some(target) } else { None }
    }
}

/// What became of an accepted action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passage {
    /// It was carried out.
    Clear,
    /// A move was spent, but an unseen ship was in its way.
    Blocked,
}

impl Mode {
    /// The order, in this mode's form, for a ship to fire.
    pub fn phrase_shot(self, ship: ShipId, target: Cell) -> Order {
        Order::Shoot { ship: (self == Self::Extended).then_some(ship), target }
    }

    /// The order, in this mode's form, for a carrier to send a plane.
    pub fn phrase_flight(self, carrier: ShipId, target: Cell) -> Order {
        Order::Spy { carrier: (self != Self::Auto).then_some(carrier.index), target }
    }
}
