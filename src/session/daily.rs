//! The daily challenge: a classic duel against master, the same for everyone on one date.

use battleship_ai::Level;
use battleship_engine::{Duel, Preset};
use jiff::civil::Date;
use rand::Rng;

use super::seat::Occupant;
use super::seed::{Purpose, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The one that counts. It has no odds.
    First,
    Practice,
}

impl Daily {
    pub const OPPONENT: Occupant = Occupant::Computer(Level::Master);

    pub fn set_up_duel() -> Duel {
        Duel::new(Preset::Classic.rules())
    }

    pub fn derive_seed(self) -> Seed {
        let (year, day) =
            (self.date.year().cast_unsigned(), self.date.day_of_year().cast_unsigned());
        Seed(Seed(year.into()).open_stream(Purpose::Daily, day.into()).next_u64())
    }

    /// Its date, if it is the attempt that counts.
    pub fn find_counted_date(self) -> Option<Date> {
        (self.attempt == Attempt::First).then_some(self.date)
    }
}
