//! What can be told of games that have been played: a summary of each, the standings that they add
//! up to, and the analysis of a duel's shots.

mod analysis;
mod best_win;
mod feat;
mod standing;
mod summary;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Moment, ShotRating, find_costliest};
pub use best_win::BestWin;
pub use feat::Feat;
pub use standing::{Rivalry, Standing, Standings};
pub use summary::{Fingerprint, GameKind, Summary};
