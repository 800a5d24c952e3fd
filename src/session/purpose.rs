use jiff::civil::Date;

/// What a game is for, which decides whether it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Free,
    /// The attempt at a daily challenge that counts. It has no odds.
    Daily(Date),
    /// The player could know the hidden fleet. It has a date if it is that day's challenge.
    Practice(Option<Date>),
}

impl Purpose {
    /// That of the daily challenge which is played, whether it counts or not.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Free => None,
            Self::Daily(date) => Some(date),
            Self::Practice(date) => date,
        }
    }

    /// That of the daily challenge, if this is the attempt that counts.
    pub fn counted_date(self) -> Option<Date> {
        self.date().filter(|_| !self.is_practice())
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice(_))
    }

    pub fn into_practice(self) -> Self {
        Self::Practice(self.date())
    }
}
