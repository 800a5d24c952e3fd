//! A board of a game that is played elsewhere: the marks made on it, and what they mean.

mod boards;
mod enquiry;
mod notebook;
#[cfg(test)]
mod tests;

pub use boards::{BoardChoice, BoardPlace, OpenBoard};
pub use enquiry::{Advice, Enquiry, Finding, Objection, Reading};
pub use notebook::{Call, MOST_MARKS, Notebook};
