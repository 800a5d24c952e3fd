//! What goes into the model, and what comes out of it.

use std::path::PathBuf;

use battleship_engine::Cell;

use super::{Command, Key, Question};
use crate::game::Turn;

pub enum Message {
    /// Collects the effects of the first screen.
    Started,
    Input(Input),
    Tick,
    /// The computer has chosen its shots.
    Aimed(Vec<Cell>),
    /// The computer has chosen its orders.
    Commanded(Turn),
    Exported(Result<PathBuf, String>),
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
    /// Write this script to a new file.
    Export(String),
    /// Run this in the background, and deliver its message.
    Compute(Box<dyn FnOnce() -> Message + Send>),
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
    Commanded(Turn),
    Aimed(Vec<Cell>),
}
