//! How the language spells its values.

use std::fmt::{self, Display};

use battleship_engine::{
    Cell, Heading, Manoeuvre, Part, Placement, Player, ShipClass, ShipId, Warship,
};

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

/// `A` or `B`.
pub fn spell_player(player: Player) -> &'static str {
    player.spell()
}

/// A row and a column.
pub fn spell_cell(cell: Cell) -> impl Display {
    fmt::from_fn(move |formatter| write!(formatter, "{} {}", cell.row, cell.column))
}

/// The cell of the head, and the heading.
pub fn spell_place(place: Placement) -> String {
    format!("{} {}", spell_cell(place.head), place.heading.spell())
}

/// An index and a class.
pub fn spell_ship(ship: ShipId) -> impl Display {
    fmt::from_fn(move |formatter| write!(formatter, "{} {}", ship.index, ship.class.spell()))
}

/// From head to tail, a 1 for each intact part and a 0 for each other.
pub fn spell_damage(ship: Warship) -> String {
    ship.parts().map(|(_, part)| if part == Part::Destroyed { '0' } else { '1' }).collect()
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
