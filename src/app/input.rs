//! What a person does, as a front end reports it and as a screen gets it.

use battleship_engine::{Cell, Heading, Order, Preset};
use jiff::civil::Date;

use super::keys::{Command, Key};

#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(Gesture, Option<Spot>),
    Touch(Touch),
    /// The open line as the front end's own editor has it: the text before the cursor, and the rest.
    Edit(String, String),
    /// The front end's own way of going back.
    Back,
}

/// What a finger has done. A [`Finger`](super::Finger) tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Tap(Option<Spot>),
    /// One that follows another at once, in about the same place.
    SecondTap(Option<Spot>),
    /// It starts to slide from this cell, with whatever is there.
    Grab(Cell),
    Drag(Cell),
    Drop(Cell),
    /// It has slid the sea so that this cell is in the middle.
    Pan(Cell),
    /// It has slid one step towards this side of the screen.
    Swipe(Heading),
}

impl Touch {
    pub fn into_single(self) -> Self {
        if let Self::SecondTap(spot) = self { Self::Tap(spot) } else { self }
    }
}

/// What the player points with, which decides how large a command must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Mouse,
    Finger,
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
    /// One of the presets that stand side by side.
    Preset(Preset),
    /// A day of the calendar.
    Day(Date),
    /// The arrow that steps a row's value back.
    Decrease(usize),
    /// The button that shows the commands that had no room.
    MoreButtons,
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
    /// What a finger does with a ship or with the sea.
    Touch(Touch),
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
    Forget,
    NewBoard,
    EndTurn,
    FireOnOwnShip(Order),
}
