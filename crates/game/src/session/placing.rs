//! Placing a fleet, which goes the same way in both games.

use battleship_engine::{Placement, Player, ShipId};

use super::action::PlacingMove;
use super::error::SessionError;
use super::seed::Seed;
use super::view::Placing;

/// A ship's place, with its name where the game tells ships of one length apart.
#[derive(Clone, Copy)]
pub struct PlacedShip {
    pub id: Option<ShipId>,
    pub placement: Placement,
}

/// The few steps that a game must have. It is always the player to move who takes them.
pub trait FleetPlacing: Clone {
    /// Those that the player may still move, in the order that they were placed.
    fn list_placed(&self, player: Player) -> Vec<PlacedShip>;

    fn find_next_length(&self, player: Player) -> Option<u8>;

    fn has_room(&self, player: Player) -> bool;

    /// `None` if there is no room.
    fn deal_rest(&self, player: Player, seed: Seed) -> Option<Vec<PlacedShip>>;

    /// A ship with no name is the next one.
    fn place(&mut self, ship: PlacedShip) -> Result<(), SessionError>;

    fn take_back(&mut self) -> Result<(), SessionError>;

    fn confirm(&mut self) -> Result<(), SessionError>;

    fn describe_placing(&self, player: Player) -> Placing {
        Placing {
            placed: self.list_placed(player).iter().map(|ship| ship.placement).collect(),
            next_length: self.find_next_length(player),
            has_room: self.has_room(player),
        }
    }

    /// All of it, or nothing.
    fn arrange(
        &mut self,
        player: Player,
        step: PlacingMove,
        seed: Seed,
    ) -> Result<(), SessionError> {
        let mut trial = self.clone();
        match step {
            PlacingMove::Place(placement) => trial.place(placement.into()),
            PlacingMove::Deal => deal(&mut trial, player, seed),
            PlacingMove::TakeBack => trial.take_back(),
            PlacingMove::Shift { from, to } => shift(&mut trial, player, from, to),
            PlacingMove::Confirm => trial.confirm(),
        }?;
        *self = trial;
        Ok(())
    }
}

impl From<Placement> for PlacedShip {
    fn from(placement: Placement) -> Self {
        Self { id: None, placement }
    }
}

fn deal(game: &mut impl FleetPlacing, player: Player, seed: Seed) -> Result<(), SessionError> {
    if game.find_next_length(player).is_none() {
        while game.take_back().is_ok() {}
    }
    let ships = game.deal_rest(player, seed).ok_or(SessionError::NoRoom)?;
    ships.into_iter().try_for_each(|ship| game.place(ship))
}

/// Takes back the ship and those placed after it, and places them again.
fn shift(
    game: &mut impl FleetPlacing,
    player: Player,
    from: Placement,
    to: Placement,
) -> Result<(), SessionError> {
    let mut ships = game.list_placed(player);
    let Some(index) = ships.iter().position(|ship| ship.placement == from) else { return Ok(()) };
    ships[index].placement = to;
    ships[index..].iter().try_for_each(|_| game.take_back())?;
    ships[index..].iter().try_for_each(|&ship| game.place(ship))
}
