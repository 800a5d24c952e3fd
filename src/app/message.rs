//! What goes into the model, and what comes out of it.

use std::path::PathBuf;

use std::sync::Arc;

use battleship_ai::{Odds, PositionError};
use battleship_engine::{Cell, Chart};

use super::{Command, Key, Question, Remembered};
use crate::game::{Game, Summary, Turn};

pub enum Message {
    /// Collects the effects of the first screen.
    Started,
    Input(Input),
    Tick,
    /// The computer has chosen its shots.
    Aimed(Vec<Cell>),
    /// The computer has chosen its orders.
    Commanded(Turn),
    Counted(Result<(Chart, Arc<Odds>), PositionError>),
    /// Storage has something to say to the player.
    Told(Vec<String>),
    /// The answer to [`Errand::Survey`].
    Surveyed(bool),
    /// The answer to [`Errand::Resume`].
    Resumed(Option<Game>),
    /// The answer to [`Errand::Open`].
    Opened(anyhow::Result<Game>),
    /// One batch of the answer to [`Errand::ListGames`].
    Listed {
        summaries: Vec<Summary>,
        unread: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(Key),
    Mouse(Gesture, Option<Spot>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Click,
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
    Store(Errand),
    /// Run this in the background, and deliver its message.
    Compute(Box<dyn FnOnce() -> Message + Send>),
}

/// Work on disk. Errands are done in order.
pub enum Errand {
    /// A new game starts, which needs a file of its own.
    Begin,
    Save(Game),
    /// Take over this unfinished game, or else the latest.
    Resume(Option<PathBuf>),
    /// Read a game, only to look at it.
    Open(PathBuf),
    ListGames,
    /// Look for an unfinished game.
    Survey,
    Delete(PathBuf),
    Remember(Remembered),
    /// Erase what the expert has learned.
    Forget,
    /// Write this script to a new file.
    Export(String),
}

/// A message as a screen receives it.
#[derive(Debug)]
pub(super) enum Event {
    Command(Command),
    /// A key that stands for no command here.
    Key(Key),
    Hover(Spot),
    Click(Option<Spot>),
    RightClick,
    Typed(String),
    Confirmed(Question),
    Tick,
    /// Input is waiting: skip whatever is only for show.
    Hurry,
    Counted(Chart, Arc<Odds>),
    Opened(Game),
    Listed {
        summaries: Vec<Summary>,
        unread: usize,
    },
    Commanded(Turn),
    Aimed(Vec<Cell>),
}
