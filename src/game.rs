//! A game in progress: the engine's state, who plays it, and where its chance comes from.

mod battle;
mod duel;
mod opponent;
mod record;
mod review;
mod ruleset;
mod scenario;
mod seed;
mod summary;

use battleship_ai::Lesson;
use battleship_engine::{Area, BattleAction, DuelAction, Heading, Phase, Placement};

pub use battle::{BattleGame, Turn};
pub use duel::DuelGame;
pub use opponent::Opponent;
pub use record::{NewerVersion, Record};
pub use review::{Analysis, Moment, Verdict, find_costliest};
pub use ruleset::Ruleset;
pub use scenario::Scenario;
pub use seed::{Purpose, Seed};
pub use summary::{Standing, Summary};

use crate::wording::{self, Refusal};

/// The choice that has this name, in any case.
fn find_named<T: Copy + Into<&'static str>>(
    mut choices: impl Iterator<Item = T>,
    name: &str,
) -> Result<T, strum::ParseError> {
    let choice = choices.find(|&choice| choice.into().eq_ignore_ascii_case(name));
    choice.ok_or(strum::ParseError::VariantNotFound)
}

/// Either game, for the screens that both go through.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Duel(Box<DuelGame>),
    Battle(Box<BattleGame>),
}

impl From<DuelGame> for Game {
    fn from(game: DuelGame) -> Self {
        Self::Duel(Box::new(game))
    }
}

impl From<BattleGame> for Game {
    fn from(game: BattleGame) -> Self {
        Self::Battle(Box::new(game))
    }
}

/// Evaluates the same expression for whichever game it is.
macro_rules! either {
    ($value:expr, $game:ident => $body:expr) => {
        match $value {
            Game::Duel($game) => $body,
            Game::Battle($game) => $body,
        }
    };
}

impl Game {
    pub fn phase(&self) -> Phase {
        either!(self, game => game.phase())
    }

    pub fn opponent(&self) -> Opponent {
        either!(self, game => game.opponent())
    }

    pub fn rematch(&self, seed: Seed, lessons: &[Lesson]) -> Result<Self, Refusal> {
        match self {
            Self::Duel(game) => {
                Ok(DuelGame::new(game.rules(), game.opponent(), seed, lessons).into())
            }
            Self::Battle(game) => game.rematch(seed).map(Self::from),
        }
    }

    /// Whether nothing has been done that would be lost.
    pub fn is_untouched(&self) -> bool {
        either!(self, game => game.is_untouched())
    }

    /// The length of the ship to place next.
    pub fn next_length(&self) -> Option<u8> {
        either!(self, game => game.next_length())
    }

    /// Whether the ships placed so far leave room for the rest.
    pub fn has_room(&self) -> bool {
        either!(self, game => game.has_room())
    }

    pub fn place_typed(&mut self, line: &str) -> Result<(), Refusal> {
        either!(self, game => game.place_typed(line))
    }

    /// Places the remaining ships at random, or all of them again when none remain.
    pub fn deal(&mut self) -> Result<(), Refusal> {
        if self.next_length().is_none() {
            while self.take_back().is_ok() {}
        }
        either!(self, game => game.deal_rest())
    }

    /// Ends a person's placement. The computer, if it plays, places at once.
    pub fn confirm_fleet(&mut self) -> Result<(), Refusal> {
        either!(self, game => game.confirm_fleet())
    }

    /// For each step of a replay, how many actions lead up to it. There is always one.
    pub fn list_stops(&self) -> Vec<usize> {
        either!(self, game => game.list_stops())
    }

    /// The game after its first actions, with nothing hidden.
    pub fn rewind(&self, actions: usize) -> Self {
        either!(self, game => game.rewind(actions).into())
    }

    pub fn entitle(&self) -> String {
        match self {
            Self::Duel(game) => wording::rules::entitle(game.rules()),
            Self::Battle(game) => wording::battle::entitle(game.scenario()),
        }
    }

    /// What the expert learns from this game, if it was the opponent and the game is over.
    pub fn draw_lesson(&self) -> Option<Lesson> {
        match self {
            Self::Duel(game) => game.draw_lesson(),
            Self::Battle(_) => None,
        }
    }

    pub fn bounds(&self) -> Area {
        match self {
            Self::Duel(game) => game.rules().size().area(),
            Self::Battle(game) => game.start().bounds(),
        }
    }

    /// Where the player who is placing may put ships.
    pub fn zone(&self) -> Area {
        match self {
            Self::Duel(_) => self.bounds(),
            Self::Battle(game) => game.view().sea.zone(game.viewer()),
        }
    }

    /// The next heading for a ship in hand. A duel's ships have no bow, so two are enough.
    pub fn rotate(&self, heading: Heading) -> Heading {
        match self {
            Self::Duel(_) if heading == Heading::VERTICAL => Heading::HORIZONTAL,
            _ => heading.turn_right(),
        }
    }

    pub fn place(&mut self, placement: Placement) -> Result<(), Refusal> {
        match self {
            Self::Duel(game) => game.apply(DuelAction::Place(placement)),
            Self::Battle(game) => game.place(placement),
        }
    }

    pub fn take_back(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Duel(game) => game.apply(DuelAction::TakeBack),
            Self::Battle(game) => game.apply(BattleAction::TakeBack).map(drop),
        }
    }
}
