use thiserror::Error;

use crate::Obstacle;

/// Why a fleet battle refused a change. A refused change changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BattleError {
    /// A ship, a reef or a buoy would be off the new board.
    #[error("a ship, a reef or a buoy would be off a board of that size")]
    BoardTooSmall,
    /// A side is longer than [`BattlePosition::LONGEST_SIDE`](crate::BattlePosition::LONGEST_SIDE).
    #[error("a board has at most 10000 rows and columns")]
    BoardTooLarge,
    /// A reef must be on the board.
    #[error("the reef would be off the board")]
    ReefOffBoard,
    /// A reef can't be added under a ship.
    #[error("a ship lies on that cell")]
    ReefUnderShip,
    /// A smaller fleet would leave out a ship that is placed.
    #[error("a ship on the board would no longer belong to the fleet")]
    FleetTooSmall,
    /// Part of the ship would be outside the starting zone, or off the board.
    #[error("the ship must lie wholly inside its starting zone")]
    OutsideZone,
    /// The ship is placed already.
    #[error("that ship is on the board already")]
    AlreadyPlaced,
    /// The index is not below the count of the class.
    #[error("the fleet has no such ship; indexes start at 0")]
    NotInFleet,
    /// The ship may not lie there.
    #[error(transparent)]
    Blocked(#[from] Obstacle),
    /// The ship is not on the board.
    #[error("that ship is not on the board")]
    NoSuchShip,
    /// The ship can't move.
    #[error("the ship's engine is destroyed")]
    EngineDestroyed,
    /// The ship has used its moves.
    #[error("the ship has too few moves left this turn")]
    NoMovesLeft,
    /// Nobody shoots until both fleets are placed.
    #[error("nobody may shoot until both fleets are placed")]
    NotDeployed,
    /// The target is off the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// The ship, or in basic mode the player, has used its shots.
    #[error("no shots are left this turn")]
    NoShotsLeft,
    /// The ship can't shoot.
    #[error("the ship's cannon is destroyed")]
    CannonDestroyed,
    /// Carriers only scout in this battle.
    #[error("a carrier only sends planes in this battle")]
    CarrierIsScout,
    /// Ships turn wide in this battle.
    #[error("ships can't go astern in this battle")]
    NoAstern,
    /// There would be more than [`Goals::MOST_BUOYS`](crate::Goals::MOST_BUOYS).
    #[error("a battle has at most 9 buoys")]
    TooManyBuoys,
    /// A battle with goals would have more than [`Tracker::MOST_CELLS`](crate::Tracker::MOST_CELLS).
    #[error("a battle with goals has a board of at most 1024 cells, such as 32 by 32")]
    TooLargeForGoals,
    /// The target is beyond the cannon's range.
    #[error("that cell is out of the ship's range")]
    OutOfRange,
    /// The carrier can't send planes.
    #[error("a carrier whose cannon is destroyed can't send planes")]
    DeckDestroyed,
    /// The carrier has used its shots.
    #[error("the carrier has no shots left this turn to spend on a plane")]
    NoPlanesLeft,
    /// The mode has no such form of the order.
    #[error(
        "the forms are SHOOT y x and SPY i y x in basic mode, SHOOT i C y x and SPY i y x in extended mode, \
        and SHOOT y x and SPY y x in auto mode"
    )]
    WrongForm,
    /// The action belongs to another phase of the game.
    #[error("that can't be done at this point of the game")]
    WrongPhase,
    /// The player has placed no ship that could be taken back.
    #[error("you have not placed a ship yet")]
    NothingPlaced,
    /// The last order of the turn was not a move.
    #[error("only a move that you have just made can be undone")]
    NoMoveToUndo,
    /// The move showed the player something.
    #[error("that move lifted fog where an enemy could be, so it stands")]
    MoveRevealed,
    /// In auto mode, no ship is left that could carry the order out.
    #[error("no ship with shots left could carry that out")]
    Unfeasible,
}

/// An auto-mode turn whose shots and planes can't all be given to ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", BattleError::Unfeasible)]
pub struct Unfeasible {
    /// Among the turn's shots and planes, the first that can't be served with all before it.
    pub index: usize,
}
