//! Who plays.

use std::fmt;
use std::str::FromStr;

use anyhow::ensure;
use battleship_ai::Level;
use battleship_engine::{ByPlayer, Cell, Order, Phase, Player, ShipId};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::choice::find_named;
use crate::text::{count_characters, sanitise, shorten};

const DEFAULT_NAMES: ByPlayer<&str> = ByPlayer::new("Player 1", "Player 2");
/// For a computer whose default name a person has taken.
const SPARE_NAME: &str = "Computer";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Occupant {
    Person,
    Computer(Level),
    /// A person at another keyboard.
    Remote,
    /// A program that speaks the bot protocol. Only the command line says which.
    Bot,
}

/// A person's name: short, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    whole: String,
    /// Cut to the room that every screen has for it.
    shown: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Seat {
    occupant: Occupant,
    name: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(ByPlayer<Seat>);

/// What one person has typed and pointed at. It never shows on another's turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatMemory {
    pub cursor: Option<Cell>,
    pub last_line: String,
    pub selected_ship: Option<ShipId>,
    pub last_order: Option<Order>,
}

impl Occupant {
    /// Those that a game on this machine can be played against.
    pub fn list_local() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Person).chain(Level::VARIANTS.iter().copied().map(Self::Computer))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::list_local().chain([Self::Remote, Self::Bot])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "human",
            Self::Computer(level) => level.into(),
            Self::Remote => "remote",
            Self::Bot => "bot",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person | Self::Remote | Self::Bot => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl From<Occupant> for &'static str {
    fn from(occupant: Occupant) -> Self {
        occupant.name()
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

impl FromStr for Occupant {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        find_named(Self::all(), name)
    }
}

impl Name {
    /// In characters.
    pub const LONGEST: usize = 16;
    /// In columns.
    const WIDEST_SHOWN: usize = 20;
}

impl FromStr for Name {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let whole = sanitise(text.trim()).trim().to_owned();
        ensure!(
            (1..=Self::LONGEST).contains(&count_characters(&whole)),
            "a name has 1 to {} characters",
            Self::LONGEST
        );
        Ok(Self { shown: shorten(&whole, Self::WIDEST_SHOWN), whole })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.whole.fmt(formatter)
    }
}

impl Seats {
    pub fn new(occupants: ByPlayer<Occupant>) -> Self {
        Self(ByPlayer::from_fn(|player| Seat { occupant: occupants[player], name: None }))
    }

    /// A person as Player 1.
    pub fn against(opponent: Occupant) -> Self {
        Self::on_side(Player::One, opponent)
    }

    /// A person on one side.
    pub fn on_side(side: Player, opponent: Occupant) -> Self {
        Self::new(ByPlayer::from_fn(
            |player| if player == side { Occupant::Person } else { opponent },
        ))
    }

    /// Names the seats that have no name yet. A level takes none.
    pub fn fill_names(&mut self, names: &ByPlayer<Option<Name>>) {
        for player in Player::BOTH {
            let seat = &mut self.0[player];
            if seat.occupant.level().is_none() && seat.name.is_none() {
                seat.name.clone_from(&names[player]);
            }
        }
    }

    pub fn occupant(&self, player: Player) -> Occupant {
        self.0[player].occupant
    }

    pub fn given_name(&self, player: Player) -> Option<&Name> {
        self.0[player].name.as_ref()
    }

    pub fn name(&self, player: Player) -> &str {
        let is_taken = |name: &Name| name.whole.eq_ignore_ascii_case(DEFAULT_NAMES[player]);
        match (self.given_name(player), self.given_name(player.opponent())) {
            (Some(name), _) => &name.shown,
            (None, Some(other)) if self.is_computer(player) && is_taken(other) => SPARE_NAME,
            (None, _) => DEFAULT_NAMES[player],
        }
    }

    /// What tells a player from others of a like name.
    pub fn identity(&self, player: Player) -> String {
        self.given_name(player).map_or(self.name(player), |name| &name.whole).to_lowercase()
    }

    pub fn is_computer(&self, player: Player) -> bool {
        matches!(self.occupant(player), Occupant::Computer(_) | Occupant::Bot)
    }

    /// The first seat of a program.
    pub fn find_bot(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.occupant(player) == Occupant::Bot)
    }

    /// Whether a player is at this keyboard.
    pub fn is_here(&self, player: Player) -> bool {
        self.occupant(player) == Occupant::Person
    }

    pub fn are_namesakes(&self) -> bool {
        self.identity(Player::One) == self.identity(Player::Two)
    }

    pub fn is_online(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.occupant(player) == Occupant::Remote)
    }

    pub fn is_hot_seat(&self) -> bool {
        Player::BOTH.into_iter().all(|player| self.is_here(player))
    }

    /// The level of the computer that a person plays against.
    pub fn computer_level(&self) -> Option<Level> {
        self.occupant(self.first_person().opponent()).level()
    }

    /// The first seat of a person at this keyboard, which outside hot seat is the only one.
    pub fn first_person(&self) -> Player {
        Player::BOTH.into_iter().find(|&player| self.is_here(player)).unwrap_or(Player::One)
    }

    /// The person at the keyboard.
    pub fn find_viewer(&self, phase: Phase) -> Player {
        phase.actor().filter(|&player| self.is_here(player)).unwrap_or(self.first_person())
    }
}
