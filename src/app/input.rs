//! What a person does, as a front end reports it and as a screen gets it.

use battleship_engine::{Cell, Heading, Order};

use super::keys::{Command, Key};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenInput {
    Command(Command),
    /// A key that stands for no command here.
    Key(Key),
    /// A letter that moves the cursor, on a screen where it can also name a row.
    Step(Heading, char),
    Hover(Spot),
    Click(Option<Spot>),
    /// The mouse button was let go over a cell.
    Release(Cell),
    RightClick,
    Typed(String),
    /// A line of chat.
    Said(String),
    Confirmed(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Leave,
    Resign,
    Export,
    Delete,
    NewBoard,
    FireOnOwnShip(Order),
}
