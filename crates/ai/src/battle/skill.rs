use crate::Level;

/// What sets the levels apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Sails slowly, fires at whichever parts it sees, and forgets where ships were.
    Basic,
    /// Remembers, scouts, goes for cannons and withdraws ships that have lost theirs.
    Skilled,
    /// Also weighs what the enemy could do next, so it keeps together and strikes first.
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
