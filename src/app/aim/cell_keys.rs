use battleship_engine::{Area, Cell};

const MOST_KEYS: usize = 4;

/// A cell's name, pressed a key at a time: `b`, `1`, `0`.
#[derive(Clone, Debug, Default)]
pub struct CellKeys {
    keys: String,
    /// Whether the only key is a letter that has moved the cursor, and may have meant no more.
    is_step: bool,
}

/// What the keys pressed so far stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameSoFar {
    Nothing,
    /// A row or a column, without the other.
    Half,
    Cell(Cell),
    OffBoard,
}

impl CellKeys {
    pub fn after_step(letter: char) -> Self {
        Self { keys: letter.into(), is_step: true }
    }

    /// A letter starts a new name, unless the number came first.
    pub fn push(&mut self, key: char) {
        if key.is_ascii_alphabetic() && self.keys.contains(char::is_alphabetic) {
            self.keys.clear();
        }
        if self.keys.len() < MOST_KEYS {
            self.keys.push(key);
        }
        self.is_step = false;
    }

    pub fn read(&self, board: Area) -> NameSoFar {
        let is_row =
            Cell::from_name(&format!("{}1", self.keys)).is_ok_and(|cell| board.contains(cell));
        match Cell::from_name(&self.keys) {
            Ok(cell) if board.contains(cell) => NameSoFar::Cell(cell),
            Ok(_) => NameSoFar::OffBoard,
            Err(_) if (is_row && !self.is_step) || self.keys.contains(char::is_numeric) => {
                NameSoFar::Half
            }
            Err(_) => NameSoFar::Nothing,
        }
    }

    /// The half of a name that has been pressed, such as `B`.
    pub fn find_half(&self, board: Area) -> Option<String> {
        (self.read(board) == NameSoFar::Half).then(|| self.keys.to_uppercase())
    }
}
