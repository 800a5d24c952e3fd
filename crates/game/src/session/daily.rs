//! The daily challenge: a classic duel against master, the same for everyone on one date.

use battleship_ai::Level;
use battleship_engine::{Duel, Preset};
use jiff::civil::Date;
use rand::Rng;

use super::seat::Occupant;
use super::seed::{Seed, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub Date);

impl Daily {
    pub const OPPONENT: Occupant = Occupant::Computer(Level::Master);

    pub fn set_up_duel() -> Duel {
        Duel::new(Preset::Classic.rules())
    }

    pub fn derive_seed(self) -> Seed {
        let year = self.0.year().cast_unsigned();
        let day = self.0.day_of_year().cast_unsigned();
        Seed(Seed(year.into()).open_stream(Stream::Daily, day.into()).next_u64())
    }
}
