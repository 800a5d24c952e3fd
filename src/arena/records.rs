//! Keeps an arena's games, to be watched.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use battleship_engine::ByPlayer;
use battleship_game::record::Record;
use battleship_game::session::{Game, Name, Occupant, Seats, Seed, SessionState};
use jiff::Timestamp;

use super::stop::Stop;

const PREFIX: &str = "game-";

#[derive(Clone)]
pub struct RecordFolder(PathBuf);

impl RecordFolder {
    /// Makes the folder if it is missing. One that holds an earlier run is refused.
    pub fn open(path: &Path) -> Result<Self> {
        let blame = || format!("cannot keep records in {}", path.display());
        let files =
            fs::create_dir_all(path).and_then(|()| fs::read_dir(path)).with_context(blame)?;
        let is_used =
            files.flatten().any(|file| file.file_name().to_string_lossy().starts_with(PREFIX));
        ensure!(!is_used, "{}: it holds an earlier run's", blame());
        Ok(Self(path.to_owned()))
    }

    /// Games are numbered from 0. The record names no program, so opening it can start none.
    pub fn write(&self, number: u64, game: Game, names: ByPlayer<&str>) -> Result<(), Stop> {
        let mut seats = Seats::new(ByPlayer::new(Occupant::Bot, Occupant::Bot));
        let abridge =
            |name: &str| name.chars().take(Name::LONGEST).collect::<String>().parse().ok();
        seats.fill_names(&ByPlayer::from_fn(|player| abridge(names[player])));
        let record =
            Record { state: SessionState::new(game, seats, Seed(0)), played: Timestamp::now() };
        let path = self.0.join(format!("{PREFIX}{:04}.txt", number + 1));
        let outcome = File::create_new(&path)
            .and_then(|mut file| file.write_all(record.to_string().as_bytes()));
        outcome.map_err(|error| Stop::Failure(format!("cannot write {}: {error}", path.display())))
    }
}
