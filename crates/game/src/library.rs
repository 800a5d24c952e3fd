//! What is kept between runs, and the rules of keeping it: games, the assistant's boards and the
//! console's games. All of it lies in a [`Store`](crate::store::Store).

mod games;
mod journals;
mod matches;
mod notebooks;
mod saver;

pub use games::Library;
pub use journals::JournalFile;
pub use matches::name_match;
pub use notebooks::Notebooks;
pub use saver::Saver;
