//! The fixed words of the language, for reading and for printing.

use battleship_engine::{Heading, Manoeuvre, Player, ShipClass};

/// A type whose every value is one word.
pub trait Spelled: Copy + 'static {
    const CHOICES: &[Self];
    /// The few that long scripts repeat, which are looked for first.
    const USUAL: &[Self] = Self::CHOICES;

    fn spell(self) -> &'static str;

    /// In any case of letters.
    fn read(word: &[u8]) -> Option<Self> {
        let mut choices = Self::CHOICES.iter().copied();
        choices.find(|choice| word.eq_ignore_ascii_case(choice.spell().as_bytes()))
    }
}

/// A class as the language writes it: `CAR`, `BAT`, `CRU` or `DES`.
pub fn spell_class(class: ShipClass) -> &'static str {
    class.spell()
}

/// A heading as the language writes it: `N`, `E`, `S` or `W`.
pub fn spell_heading(heading: Heading) -> &'static str {
    heading.spell()
}

impl Spelled for ShipClass {
    const CHOICES: &[Self] = &Self::ALL;

    fn spell(self) -> &'static str {
        match self {
            Self::Carrier => "CAR",
            Self::Battleship => "BAT",
            Self::Cruiser => "CRU",
            Self::Destroyer => "DES",
        }
    }
}

impl Spelled for Player {
    const CHOICES: &[Self] = &Self::BOTH;

    fn spell(self) -> &'static str {
        match self {
            Self::One => "A",
            Self::Two => "B",
        }
    }
}

impl Spelled for Heading {
    const CHOICES: &[Self] = &Self::ALL;

    fn spell(self) -> &'static str {
        match self {
            Self::North => "N",
            Self::East => "E",
            Self::South => "S",
            Self::West => "W",
        }
    }
}

impl Spelled for Manoeuvre {
    const CHOICES: &[Self] = &Self::ALL;

    fn spell(self) -> &'static str {
        match self {
            Self::Forward => "F",
            Self::Left => "L",
            Self::Right => "R",
            Self::Astern => "B",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    State,
    Turn(Player),
}

impl Spelled for Block {
    const CHOICES: &[Self] = &[Self::Turn(Player::One), Self::Turn(Player::Two), Self::State];

    fn spell(self) -> &'static str {
        match self {
            Self::State => "[state]",
            Self::Turn(Player::One) => "[playerA]",
            Self::Turn(Player::Two) => "[playerB]",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintStyle {
    Plain,
    Detailed,
}

impl Spelled for PrintStyle {
    const CHOICES: &[Self] = &[Self::Plain, Self::Detailed];

    fn spell(self) -> &'static str {
        match self {
            Self::Plain => "0",
            Self::Detailed => "1",
        }
    }
}
