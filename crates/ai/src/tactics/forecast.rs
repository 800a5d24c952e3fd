//! What may follow from a ship's turn.

use battleship_engine::{Cell, Placement, Warship};

/// How one ship would end its turn.
#[derive(Clone, Copy)]
pub struct Prospect<'plan> {
    pub ship: Warship,
    pub end: Placement,
    /// The cells that it fires at.
    pub targets: &'plan [(Cell, f32)],
    /// All of the player's ships, as they are now.
    pub fleet: &'plan [Warship],
}

pub trait Forecast {
    /// How many of a ship's plans it has time for.
    fn count_plans(&self) -> usize;

    fn rate(&self, prospect: Prospect) -> f32;
}
