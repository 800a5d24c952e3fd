use std::path::PathBuf;

use battleship_engine::{Ending, Rules};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::record::Record;
use crate::session::{Game, Seats};

/// What the history shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub path: PathBuf,
    pub played: Timestamp,
    pub local_time: DateTime,
    pub kind: GameKind,
    pub seats: Seats,
    pub ending: Option<Ending>,
    /// Those of the first person.
    pub shots: usize,
    pub had_help: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameKind {
    Duel(Rules),
    Battle { scenario: String },
}

impl Summary {
    pub fn new(path: PathBuf, Record { state, played }: &Record, zone: &TimeZone) -> Self {
        let person = state.seats.first_person();
        let (kind, shots) = match &state.game {
            Game::Duel(game) => (
                GameKind::Duel(game.duel.rules()),
                game.duel.public_view().shots_by(person).count(),
            ),
            Game::Battle(game) => (
                GameKind::Battle { scenario: game.scenario.clone() },
                game.engagement.tally(person).shots,
            ),
        };
        Self {
            path,
            played: *played,
            local_time: zone.to_datetime(*played),
            kind,
            seats: state.seats.clone(),
            ending: state.game.phase().ending(),
            shots,
            had_help: state.had_help,
        }
    }
}
