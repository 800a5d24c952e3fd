use std::time::Duration;

use battleship_engine::Rules;
use battleship_game::session::Seed;

use super::entrant::Entrant;
use super::placer::Hider;
use super::records::RecordFolder;

/// What an arena is to play.
pub struct Contest {
    /// One to measure, or two to set against each other.
    pub bots: Vec<Entrant>,
    pub rules: Rules,
    pub seed: Seed,
    pub games: u64,
    pub match_length: u64,
    /// As it starts each match.
    pub hider: Hider,
    pub records: Option<RecordFolder>,
    /// One for each core, unless given.
    pub threads: Option<u8>,
    /// How long a bot has for each answer.
    pub patience: Duration,
}
