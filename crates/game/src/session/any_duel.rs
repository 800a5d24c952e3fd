use battleship_engine::Layout;
use battleship_engine::{DuelAction, DuelError, DuelView, Player, Shot};

use super::action::DuelMove;
use super::error::SessionError;
use super::event::GameEvent;
use super::placing::{FleetPlacing, PlacedShip};
use super::seed::{Seed, Stream};

/// What a person does in a duel, whether this program holds both fleets or only theirs.
pub trait AnyDuel: Clone {
    fn view(&self, player: Player) -> DuelView;

    fn layout(&self, owner: Player) -> &Layout;

    fn actions(&self) -> &[DuelAction];

    /// Returns the shots that have landed.
    fn apply(&mut self, action: DuelAction) -> Result<&[Shot], DuelError>;

    fn apply_all(
        &mut self,
        actions: impl IntoIterator<Item = DuelAction>,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        for action in actions {
            events.extend(match (action, self.apply(action)?) {
                (DuelAction::Place(_) | DuelAction::TakeBack, _) => Some(GameEvent::FleetChanged),
                (DuelAction::Shoot(_) | DuelAction::Unmark(_), []) => Some(GameEvent::MarksChanged),
                (_, shots) => (!shots.is_empty()).then_some(GameEvent::Fired),
            });
        }
        Ok(())
    }
}

impl From<DuelMove> for DuelAction {
    fn from(step: DuelMove) -> Self {
        match step {
            DuelMove::Shoot(cell) => Self::Shoot(cell),
            DuelMove::Unmark(cell) => Self::Unmark(cell),
        }
    }
}

impl<T: AnyDuel> FleetPlacing for T {
    fn list_placed(&self, player: Player) -> Vec<PlacedShip> {
        self.layout(player).placements().map(PlacedShip::from).collect()
    }

    fn find_next_length(&self, player: Player) -> Option<u8> {
        self.layout(player).next_length()
    }

    fn has_room(&self, player: Player) -> bool {
        self.layout(player).has_room()
    }

    fn deal_rest(&self, player: Player, seed: Seed) -> Option<Vec<PlacedShip>> {
        let mut random = seed.open_stream(Stream::Deal, self.actions().len());
        let placements = self.layout(player).deal_rest(&mut random)?;
        Some(placements.into_iter().map(PlacedShip::from).collect())
    }

    fn place(&mut self, ship: PlacedShip) -> Result<(), SessionError> {
        Ok(self.apply(DuelAction::Place(ship.placement)).map(drop)?)
    }

    fn take_back(&mut self) -> Result<(), SessionError> {
        Ok(self.apply(DuelAction::TakeBack).map(drop)?)
    }

    fn confirm(&mut self) -> Result<(), SessionError> {
        Ok(self.apply(DuelAction::Ready).map(drop)?)
    }
}
