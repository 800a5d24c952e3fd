//! The chances that a shot takes.

use battleship_ai::trainable::CellChances;
use battleship_engine::Report;

/// A hit, a sinking, and the length of the wreck. Each matters only if the one before came about.
pub const CHANCE_EVENTS: [ChanceEvent; 5] = [
    ChanceEvent::Hit,
    ChanceEvent::Sinking,
    ChanceEvent::Wreck(2),
    ChanceEvent::Wreck(3),
    ChanceEvent::Wreck(4),
];

pub type ByChanceEvent<T> = [T; CHANCE_EVENTS.len()];

#[derive(Clone, Copy)]
pub enum ChanceEvent {
    Hit,
    Sinking,
    Wreck(u8),
}

impl ChanceEvent {
    /// The outcome, 1 or 0, less its chance. It is 0 if the shot never got as far as this event.
    pub fn measure_surprise(
        self,
        cell_chances: &CellChances,
        correction: f32,
        report: Report,
    ) -> f32 {
        let (is_won, estimate) = match (self, report) {
            (Self::Hit, _) => (report != Report::Miss, cell_chances.hit),
            (Self::Sinking, Report::Hit | Report::Sunk(_)) => {
                (report != Report::Hit, cell_chances.any_wreck() / cell_chances.hit)
            }
            (Self::Wreck(length), Report::Sunk(wreck)) => {
                (wreck.length == length, cell_chances.wreck(length) / cell_chances.any_wreck())
            }
            _ => return 0.0,
        };
        // A correction moves a chance the less, the nearer that is to certainty.
        let chance = estimate.min(1.0);
        f32::from(is_won) - (chance + chance * (1.0 - chance) * correction)
    }
}
