//! The cursor on a duel's board, which the arrows move and a cell's name sends anywhere.

mod cell_keys;

use std::mem;

use battleship_engine::{Area, Cell, DuelError, NotationError};
use battleship_game::wording::Refusal;

use self::cell_keys::{CellKeys, NameSoFar};
use super::input::ScreenInput;
use super::keys::{Entry, Key};

pub struct Aim {
    board: Area,
    cell: Cell,
    keys: CellKeys,
}

impl Aim {
    pub const ENTRY: Entry =
        Entry::new(Entry::ARROWS, "aim", "Aim; or press a row and a column, such as b 3; or point");

    pub fn new(board: Area, cell: Cell) -> Self {
        Self { board, cell, keys: CellKeys::default() }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The cell's name, or as much of a new one as has been pressed.
    pub fn spell(&self) -> String {
        self.keys.find_half(self.board).map_or(self.cell.name(), |half| format!("{half}_"))
    }

    pub fn point_at(&mut self, cell: Cell) {
        self.cell = self.board.clamp(cell);
    }

    /// The cell to act on, unless the name just pressed is not one of the board's.
    pub fn confirm(&mut self) -> Result<Cell, Refusal> {
        match mem::take(&mut self.keys).read(self.board) {
            NameSoFar::Half => Err(NotationError::Cell.into()),
            NameSoFar::OffBoard => Err(DuelError::OffBoard.into()),
            NameSoFar::Nothing | NameSoFar::Cell(_) => Ok(self.cell),
        }
    }

    /// Moves with the keys that are meant for it. Any other key or click ends a name.
    pub fn follow(&mut self, input: &ScreenInput) -> Result<(), Refusal> {
        let earlier_keys = mem::take(&mut self.keys);
        match *input {
            ScreenInput::Key(Key::Character(key)) if key.is_ascii_alphanumeric() => {
                self.keys = earlier_keys;
                return self.add_to_name(key);
            }
            ScreenInput::Step(direction, letter) => {
                self.point_at(self.cell.step(direction, 1));
                self.keys = CellKeys::after_step(letter);
            }
            ScreenInput::Command(command) if let Some(direction) = command.direction() => {
                self.point_at(self.cell.step(direction, 1));
            }
            ScreenInput::Hover(_) | ScreenInput::Release(_) => self.keys = earlier_keys,
            _ => {}
        }
        Ok(())
    }

    fn add_to_name(&mut self, key: char) -> Result<(), Refusal> {
        self.keys.push(key);
        match self.keys.read(self.board) {
            NameSoFar::Cell(cell) => self.point_at(cell),
            NameSoFar::OffBoard => return Err(DuelError::OffBoard.into()),
            NameSoFar::Nothing | NameSoFar::Half => {}
        }
        Ok(())
    }
}
