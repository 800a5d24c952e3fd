use battleship_engine::{Battle, ByPlayer};

/// Everything that a script sets up, and that `SAVE` prints.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub battle: Battle,
    pub is_computer: ByPlayer<bool>,
    pub notes: ByPlayer<String>,
    pub seed: Option<u32>,
}
