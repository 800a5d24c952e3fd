//! Work that takes too long to be done between two frames. It is plain data, and so is its answer,
//! because a browser's workers share no memory with its page.

use battleship_game::session::{Decision, Thinking};
use battleship_game::threads::Threads;
use serde::{Deserialize, Serialize};

use super::computation::{Computation, Computed};

/// At most one of each kind is waited for, and neither should have to wait for the other.
#[derive(Serialize, Deserialize)]
pub enum Task {
    Think(Thinking),
    Compute(Computation),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Decided(Decision),
    Computed(Computed),
}

impl Task {
    pub fn run(self, threads: Threads) -> Answer {
        match self {
            Self::Think(thinking) => Answer::Decided(thinking.decide()),
            Self::Compute(computation) => Answer::Computed(computation.run(threads)),
        }
    }
}
