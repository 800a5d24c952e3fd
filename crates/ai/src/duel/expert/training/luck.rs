//! The chances that a shot takes.

use battleship_engine::Report;

use crate::duel::expert::prospect::Prospect;

/// A hit, a sinking, and the length of the wreck. Each matters only if the one before came about.
pub const GAMBLES: [Gamble; 5] =
    [Gamble::Hit, Gamble::Sinking, Gamble::Wreck(2), Gamble::Wreck(3), Gamble::Wreck(4)];

pub type ByGamble<T> = [T; GAMBLES.len()];

#[derive(Clone, Copy)]
pub enum Gamble {
    Hit,
    Sinking,
    Wreck(u8),
}

impl Gamble {
    /// The outcome, 1 or 0, less its chance. It is 0 if the shot never got as far as this gamble.
    pub fn measure_surprise(self, prospect: &Prospect, correction: f32, report: Report) -> f32 {
        let (is_won, estimate) = match (self, report) {
            (Self::Hit, _) => (report != Report::Miss, prospect.hit),
            (Self::Sinking, Report::Hit | Report::Sunk(_)) => {
                (report != Report::Hit, prospect.sinking.sum() / prospect.hit)
            }
            (Self::Wreck(length), Report::Sunk(wreck)) => {
                (wreck.length == length, prospect.sinking[length] / prospect.sinking.sum())
            }
            _ => return 0.0,
        };
        // A correction moves a chance the less, the nearer that is to certainty.
        let chance = estimate.min(1.0);
        f32::from(is_won) - (chance + chance * (1.0 - chance) * correction)
    }
}
