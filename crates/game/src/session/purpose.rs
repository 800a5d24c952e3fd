use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::campaign::Mission;
use super::lesson::Lesson;

/// What a game is for, which decides whether it counts, what is allowed in it and what comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Free,
    /// The attempt at a daily challenge that counts.
    Daily(Date),
    Lesson(Lesson),
    Mission(Mission),
    /// The player could know the hidden fleet.
    Practice(Option<Exercise>),
}

/// What is practised, if it is more than a free game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Daily(Date),
    Lesson(Lesson),
}

/// What a finished game leads on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// Another game of the player's choice.
    Choice,
    /// The scenario after this one.
    NextScenario,
    Campaign,
}

impl Purpose {
    /// That of the daily challenge which is played, whether it counts or not.
    pub fn date(self) -> Option<Date> {
        let Exercise::Daily(date) = self.exercise()? else { return None };
        Some(date)
    }

    /// That of the daily challenge, if this is the attempt that counts.
    pub fn counted_date(self) -> Option<Date> {
        self.date().filter(|_| self.counts())
    }

    pub fn lesson(self) -> Option<Lesson> {
        let Exercise::Lesson(lesson) = self.exercise()? else { return None };
        Some(lesson)
    }

    pub fn mission(self) -> Option<Mission> {
        if let Self::Mission(mission) = self { Some(mission) } else { None }
    }

    /// Whether it is one side's task, which has no rematch from the other.
    pub fn is_one_sided(self) -> bool {
        self.lesson().is_some() || self.mission().is_some()
    }

    /// Whether the game has a place in the player's record.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Practice(_) | Self::Mission(_))
    }

    /// Whether it is everyone's one try, which has no odds, no replay before its end and no deleting.
    pub fn is_only_attempt(self) -> bool {
        matches!(self, Self::Daily(_))
    }

    /// A daily challenge is the same for everyone, so nothing is chosen for it and the computer
    /// learns nothing from it.
    pub fn is_daily(self) -> bool {
        self.date().is_some()
    }

    pub fn find_sequel(self, is_won: bool) -> Sequel {
        match self {
            _ if self.mission().is_some() => Sequel::Campaign,
            _ if is_won && self.lesson().is_some() => Sequel::NextScenario,
            _ => Sequel::Choice,
        }
    }

    pub fn into_practice(self) -> Self {
        if self.counts() { Self::Practice(self.exercise()) } else { self }
    }

    fn exercise(self) -> Option<Exercise> {
        match self {
            Self::Free | Self::Mission(_) => None,
            Self::Daily(date) => Some(Exercise::Daily(date)),
            Self::Lesson(lesson) => Some(Exercise::Lesson(lesson)),
            Self::Practice(exercise) => exercise,
        }
    }
}
