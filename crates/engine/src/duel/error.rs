use std::num::IntErrorKind;

use thiserror::Error;

use crate::{BoardSize, Fleet, Obstacle, Touching};

/// Why rules can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RulesError {
    /// A number was expected.
    #[error("Invalid input!")]
    NotANumber,
    /// The board is too small or too large.
    #[error("Invalid input! (must be between 5-10)")]
    BoardSize,
    /// The turn limit is too short or too long.
    #[error("Invalid input! (must be between 5-50)")]
    TurnLimit,
    /// The fleet has too few or too many ships, or a ship of an impossible length.
    #[error("Invalid input! (a fleet has 1 to 10 ships of lengths 1 to 5, such as 4,3,2)")]
    Fleet,
    /// The handicap names no player or no size.
    #[error("Invalid input! (a handicap is 1 or 2 and small, medium or large, such as 1:large)")]
    Handicap,
    /// No layout of the fleet exists.
    #[error(
        "The fleet {fleet} does not fit on a {size}x{size} board with touching set to {touching}"
    )]
    NoRoom {
        /// The fleet that was asked for.
        fleet: Fleet,
        /// The board that it does not fit on.
        size: BoardSize,
        /// The touching rule in force.
        touching: Touching,
    },
}

impl RulesError {
    /// Reads a small number. One that is negative or huge fails with `self`, as out of range.
    pub(crate) fn parse_number(self, text: &str) -> Result<u8, Self> {
        match text.trim().parse::<i64>() {
            Ok(number) => u8::try_from(number).map_err(|_| self),
            Err(error) => Err(match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => self,
                _ => Self::NotANumber,
            }),
        }
    }
}

/// Why a duel refused an action. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DuelError {
    /// The action belongs to another phase of the game.
    #[error("that can't be done at this point of the game")]
    WrongPhase,
    /// The ship may not lie there.
    #[error(transparent)]
    Blocked(#[from] Obstacle),
    /// The ship is not the next one of the fleet.
    #[error("that is not the next ship of the fleet")]
    WrongShip,
    /// There is no ship to take back.
    #[error("no ship has been placed yet")]
    NothingPlaced,
    /// Some ships are still to be placed.
    #[error("the fleet is not whole")]
    FleetIncomplete,
    /// The cell is off the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell is already part of this salvo.
    #[error("that cell is already marked for this salvo")]
    AlreadyMarked,
    /// The cell is not part of this salvo.
    #[error("that cell is not marked")]
    NotMarked,
    /// A report contradicts the rules or the shots before it.
    #[error("that report contradicts the earlier ones")]
    ImpossibleReport,
    /// A volley has more or fewer cells than the shooter must fire.
    #[error("that volley has the wrong number of shots")]
    WrongVolley,
}
