//! What can be told of games that have been played: a summary of each, the standings that they add
//! up to, and the analysis of a duel's shots.

mod analysis;
mod best_win;
pub mod campaign;
mod dailies;
mod judgements;
mod new_best;
mod repeats;
mod standing;
mod study;
mod summary;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Moment, ShotRating};
pub use best_win::{BestWin, has_won};
pub use dailies::{Dailies, DailyStage, Scorecard, find_attempt};
pub use judgements::{Accuracy, Judgements, judge_shots};
pub use new_best::NewBest;
pub use repeats::{gives_away, mark_repeats};
pub use standing::{Rivalry, Standing, Standings};
pub use study::{Evidence, Study};
pub use summary::{Fingerprint, GameKind, Summary};
