//! The captain of each level, and what each has to say.

use battleship_ai::Level;

use super::ShipKind;
use crate::history::{Rating, RatingChange};

pub struct Captain {
    rank: &'static str,
    /// Also that of the portrait.
    pub name: &'static str,
    /// The portrait where there are no pictures.
    pub sign: &'static str,
    greeting: &'static str,
    /// In these two, `{}` is a ship.
    on_sinking: &'static str,
    on_being_sunk: &'static str,
    on_winning: &'static str,
    on_losing: &'static str,
}

/// Something that a captain speaks of.
#[derive(Clone, Copy)]
pub enum Cue {
    Meeting,
    Sank(ShipKind),
    Lost(ShipKind),
    Victory,
    Defeat,
}

/// In the order of the levels.
const CAPTAINS: [Captain; 5] = [
    Captain {
        rank: "Cadet",
        name: "Minnow",
        sign: "><>",
        greeting: "Which end goes bang?",
        on_sinking: "A {}? Did I?",
        on_being_sunk: "Not my {}!",
        on_winning: "I won? Wait until they hear at home.",
        on_losing: "I had better read the manual.",
    },
    Captain {
        rank: "Bosun",
        name: "Puffin",
        sign: "(o>",
        greeting: "Every other cell, steady.",
        on_sinking: "One {}, done.",
        on_being_sunk: "I liked that {}.",
        on_winning: "Slow and steady does it.",
        on_losing: "Fair and square. Try the Captain.",
    },
    Captain {
        rank: "Captain",
        name: "Pike",
        sign: "><===>",
        greeting: "I count every way you can lie.",
        on_sinking: "{}, as I counted.",
        on_being_sunk: "My {}. Noted.",
        on_winning: "The numbers were never with you.",
        on_losing: "I shall check my sums.",
    },
    Captain {
        rank: "Commodore",
        name: "Orca",
        sign: ">=^=)",
        greeting: "I remember where you hide.",
        on_sinking: "A tasty {}.",
        on_being_sunk: "A mere {}.",
        on_winning: "You are a creature of habit.",
        on_losing: "That trick won't work twice.",
    },
    Captain {
        rank: "Admiral",
        name: "Kraken",
        sign: "~(oo)~",
        greeting: "There is nowhere to hide.",
        on_sinking: "Down, {}.",
        on_being_sunk: "Keep the {}.",
        on_winning: "The deep takes all.",
        on_losing: "Few have done that. Again?",
    },
];

impl Captain {
    pub fn of_level(level: Level) -> &'static Self {
        &CAPTAINS[level as usize]
    }

    /// `Bosun Puffin`.
    pub fn title(&self) -> String {
        format!("{} {}", self.rank, self.name)
    }

    /// In quotation marks.
    pub fn speak(&self, cue: Cue) -> String {
        let words = match cue {
            Cue::Meeting => self.greeting.to_owned(),
            Cue::Sank(ship) => self.on_sinking.replace("{}", &ship.to_string()),
            Cue::Lost(ship) => self.on_being_sunk.replace("{}", &ship.to_string()),
            Cue::Victory => self.on_winning.to_owned(),
            Cue::Defeat => self.on_losing.to_owned(),
        };
        format!("\"{words}\"")
    }

    /// After the speaker's name.
    pub fn quote(&self, cue: Cue) -> String {
        format!("{}: {}", self.name, self.speak(cue))
    }
}

/// `Bosun Puffin, rated 1000`.
pub fn introduce(level: Level) -> String {
    format!("{}, rated {}", Captain::of_level(level).title(), Rating::of_level(level))
}

pub fn report_rating(RatingChange { before, after }: RatingChange) -> String {
    format!("Your rating: {after} ({:+}).", after.points() - before.points())
}
