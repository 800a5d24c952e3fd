//! What goes into the model. Time and the answers of workers come this way too.

use std::time::Duration;

use battleship_game::assistant::OpenBoard;
use battleship_game::history::{Comparison, Dailies, Evidence, Scorecard, Summary};
use battleship_game::session::{SessionId, SessionState, SessionView};
use battleship_net::LinkEvent;
use jiff::civil::Date;

use super::input::Input;
use super::listing::Batch;
use super::task::Answer;

pub enum Message {
    /// How long the program has been running. It comes before whatever has happened at that time.
    Clock(Duration),
    /// This much time has passed while something was animated.
    Tick(Duration),
    Input(Input),
    /// The terminal is gone, or a signal asked the program to end.
    Closed,
    Answer(Answer),
    Loaded(Loaded),
    /// A later part of the stored games.
    Listed(Batch),
    Gathered(Box<Evidence>),
    DailiesCounted(Dailies),
    Compared(SessionId, Comparison),
    /// The text of a file that the player has chosen.
    FileRead(String),
    StorageNotices(Vec<String>),
    /// Comes only after a save has failed.
    Saving(SaveState),
    /// With the id that the link was opened under.
    Link(SessionId, LinkEvent),
    /// Comes at most once.
    NoAudioDevice,
}

/// Whether every game's latest move is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    Unsaved,
}

/// The answer to work that the next keys are meant for.
pub enum Loaded {
    Latest(Option<Box<Summary>>),
    Resumed(SessionId, Box<SessionState>),
    NothingToResume,
    Opened(Inspection, Box<SessionState>),
    /// A game could not be opened or resumed.
    Refused(anyhow::Error),
    FirstBatch(Batch),
    UnplayedDaily(Date),
    /// The day is over, so the challenge can only be practised.
    PastDaily(Date),
    Scorecard(Box<Scorecard>),
    /// With the number of the day.
    DrillGames(Vec<SessionView>, usize),
    /// `None` if the assistant has never had a board.
    Notebook(Option<Box<OpenBoard>>),
}

/// A way to look at a game without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspection {
    Replay,
    Review,
}
