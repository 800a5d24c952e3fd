use battleship_engine::{SeaView, Warship};

use crate::Level;

/// For each ship in a turn, planes included.
const BASIC_SHOTS: u8 = 2;

/// What sets the levels apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Fires only before it sails, at whichever parts it sees, and forgets where ships were.
    Basic,
    /// Fires after a move too, remembers, goes for cannons and withdraws ships that have lost theirs.
    Skilled,
    /// Fires at any point of a route. It weighs what the enemy could do next, so it keeps together
    /// and strikes first.
    Best,
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Basic,
            Level::Normal => Self::Skilled,
            _ => Self::Best,
        }
    }
}

impl Skill {
    /// The ship, with only the shots left that this skill would use.
    pub fn restrain(self, mut ship: Warship, view: &SeaView) -> Warship {
        let class = ship.id.class;
        let (spared_shots, longest_dash) = match self {
            Self::Basic => (view.count_shots(ship.ship).saturating_sub(BASIC_SHOTS), 0),
            Self::Skilled => (0, 1),
            Self::Best => return ship,
        };
        let has_dashed = ship.has_engine() && class.moves() - ship.moves_left > longest_dash;
        ship.shots_left = if has_dashed { 0 } else { ship.shots_left.saturating_sub(spared_shots) };
        ship
    }
}
