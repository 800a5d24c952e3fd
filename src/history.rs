//! What can be told of games that have been played: a summary of each, the standings that they add
//! up to, and the analysis of a duel's shots.

mod analysis;
mod standing;
mod summary;

pub use analysis::{Analysis, Moment, ShotRating, find_costliest};
pub use standing::Standing;
pub use summary::{GameKind, Summary};
