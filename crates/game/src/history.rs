//! What can be told of games that have been played: a summary of each, the standings that they add
//! up to, and the analysis of a duel's shots.

mod analysis;
mod best_win;
pub mod campaign;
mod comparison;
mod dailies;
mod drill;
mod judgements;
mod new_best;
mod rating;
mod repeats;
mod scorecard;
mod standing;
mod study;
mod summary;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Moment, ShotRating};
pub use best_win::{BestWin, has_won};
pub use comparison::Comparison;
pub use dailies::{Dailies, DailyStage, Day};
pub use drill::{Retry, choose_drill, find_worst};
pub use judgements::{Accuracy, Appraisal, CostlyHabit, Judgements, judge_shots};
pub use new_best::NewBest;
pub use rating::{Rating, RatingChange};
pub use repeats::{gives_away, mark_repeats};
pub use scorecard::Scorecard;
pub use standing::{Rivalry, Standing, Standings};
pub use study::{Evidence, Study};
pub use summary::{Fingerprint, GameKind, Summary};
