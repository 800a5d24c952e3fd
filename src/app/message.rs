//! What goes into the model, and what comes out of it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use battleship_ai::{Odds, Position, PositionError};
use battleship_engine::{ByPlayer, Cell, Chart, Rules};
use battleship_net::{Code, LinkEvent, Route};
use jiff::civil::Date;

use crate::assistant::{BoardChoice, Enquiry, Finding, Notebook, OpenBoard};
use crate::history::{Judgements, NewBest, Scorecard, Study, Summary, judge_shots};
use crate::keys::{Command, Key};
use crate::session::{Decision, SessionId, SessionState, SessionView, Thinking};
use crate::settings::Remembered;
use crate::sound::Sound;

pub enum Message {
    /// Collects the effects of the first screen.
    Started,
    Input(Input),
    /// The terminal is gone, or a signal asked the program to end.
    Closed,
    /// This much time has passed while something was animated.
    Tick(Duration),
    Decided(Decision),
    OddsCounted(Chart, Result<Arc<Odds>, PositionError>),
    Judged(Arc<SessionView>, Judgements),
    Found(Box<Enquiry>, Finding),
    Studied(Box<Study>),
    Scored(SessionId, Box<Scorecard>),
    Loaded(Loaded),
    /// A later part of the answer to [`StorageRequest::ListGames`].
    Listed(Batch),
    StorageNotices(Vec<String>),
    /// Comes only after a save has failed.
    Saving(SaveState),
    NewBestFound(SessionId, NewBest),
    /// With the id that the link was opened under.
    Link(SessionId, LinkEvent),
    /// Comes at most once.
    NoAudioDevice,
}

/// Whether every game's latest move is on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    Unsaved,
}

/// The answer to a [`StorageRequest`] that the next keys are meant for.
pub enum Loaded {
    Latest(Option<Box<Summary>>),
    Resumed(SessionId, Option<Box<SessionState>>),
    Opened(Inspection, Box<SessionState>),
    /// A game could not be opened or resumed.
    Refused(anyhow::Error),
    FirstBatch(Batch),
    UnplayedDaily(Date),
    /// The day is over, so the challenge can only be practised.
    PastDaily(Date),
    FinishedDaily(Box<Scorecard>, Box<SessionState>),
    Notebook(Box<OpenBoard>),
}

/// Some of the stored games.
pub struct Batch {
    pub summaries: Vec<Summary>,
    /// How many are still to come.
    pub unread: usize,
    pub today: Date,
}

/// A way to look at a game without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspection {
    Replay,
    Review,
}

#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(Gesture, Option<Spot>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Click,
    /// One that follows another at once, in the same place.
    SecondClick,
    /// The end of a click or a drag.
    Release,
    RightClick,
    WheelUp,
    WheelDown,
}

/// Something on the screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Command(Command),
    Cell(Cell),
    /// A row of a list.
    Row(usize),
    /// The arrow that steps a row's value back.
    Decrease(usize),
}

/// Work for the runtime.
pub enum Effect {
    Quit,
    Suspend,
    Play(Sound),
    /// Ring the terminal's bell.
    Ring,
    Store(StorageRequest),
    Compute(Computation),
}

/// Work that takes too long for the screen's own thread.
pub enum Computation {
    Think(Thinking),
    CountOdds(Chart),
    Judge(Arc<SessionView>),
    Enquire(Box<Enquiry>),
}

/// Work on disk, and on the link that must wait for the disk. Requests are carried out in order.
pub enum StorageRequest {
    Save(SessionId, Box<SessionState>),
    /// Take over this unfinished game, or else the latest, for a new session.
    Resume(SessionId, Option<PathBuf>),
    Open(Inspection, PathBuf),
    ListGames,
    FindLatest,
    /// Compare a game that has just ended, and is not saved yet, with the earlier ones.
    FindNewBest(SessionId, Box<SessionState>),
    /// Judge these games, which were played under these rules.
    Study(Rules, Vec<PathBuf>),
    /// The challenge of this date, or else of today. An unfinished attempt is resumed.
    OpenDaily(SessionId, Option<Date>),
    /// Show the finished attempt of this date.
    OpenScorecard(Date),
    /// Add up the first attempt of this date, which has just ended.
    ScoreDaily(SessionId, Date),
    OpenNotebook(BoardChoice),
    /// Over the one that was opened last.
    SaveNotebook(Box<Notebook>),
    Delete(PathBuf),
    Remember(Box<Remembered>),
    ForgetPastGames,
    Pair(SessionId, Pairing),
    HangUp,
    /// Write this script to a new file.
    Export {
        script: String,
        is_mid_turn: bool,
    },
}

#[derive(Debug)]
pub enum Pairing {
    Host { route: Route, greeting: String },
    Join { route: Route, code: Code, greeting: String },
}

impl Computation {
    pub fn run(self) -> Message {
        match self {
            Self::Think(thinking) => Message::Decided(thinking.decide()),
            Self::CountOdds(chart) => {
                let odds = Position::from(&chart).count_odds();
                Message::OddsCounted(chart, odds.map(Arc::new))
            }
            Self::Judge(view) => {
                let judgements = ByPlayer::from_fn(|shooter| judge_shots(&view, shooter));
                Message::Judged(view, judgements)
            }
            Self::Enquire(enquiry) => {
                let finding = enquiry.answer();
                Message::Found(enquiry, finding)
            }
        }
    }
}
