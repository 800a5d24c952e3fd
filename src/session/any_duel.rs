use std::iter;

use battleship_engine::{DuelAction, DuelError, DuelView, Layout, Placement, Player, Shot};
use itertools::Itertools;

use super::action::Action;
use super::error::SessionError;
use super::event::GameEvent;
use super::seed::{Seed, Stream};
use super::view::Placing;

/// What a person does in a duel, whether this program holds both fleets or only theirs.
pub trait AnyDuel {
    fn view(&self, player: Player) -> DuelView;

    fn actions(&self) -> &[DuelAction];

    /// Returns the shots that have landed.
    fn apply(&mut self, action: DuelAction) -> Result<&[Shot], DuelError>;

    fn layout(&self, owner: Player) -> &Layout;

    fn describe_placing(&self, player: Player) -> Placing {
        let layout = self.layout(player);
        Placing {
            placed: layout.placements().collect(),
            next_length: layout.next_length(),
            has_room: layout.has_room(),
        }
    }

    fn perform(
        &mut self,
        player: Player,
        action: &Action,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let action = match *action {
            Action::Deal => return self.deal(player, seed, events),
            Action::Move { from, to } => return self.move_ship(player, from, to, events),
            Action::Place(placement) => DuelAction::Place(placement),
            Action::TakeBack => DuelAction::TakeBack,
            Action::ConfirmFleet => DuelAction::Ready,
            Action::Shoot(cell) => DuelAction::Shoot(cell),
            Action::Unmark(cell) => DuelAction::Unmark(cell),
            Action::Resign => DuelAction::Resign(player),
            _ => return Err(DuelError::WrongPhase.into()),
        };
        self.apply_all([action], events)
    }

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

    /// Takes back the ship and those placed after it, and places them again.
    fn move_ship(
        &mut self,
        player: Player,
        from: Placement,
        to: Placement,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let layout = self.layout(player);
        layout.check_instead(from, to)?;
        let later = layout.placements().skip_while(|&ship| ship != from);
        let again =
            later.map(|ship| DuelAction::Place(if ship == from { to } else { ship })).collect_vec();
        self.apply_all(iter::repeat_n(DuelAction::TakeBack, again.len()).chain(again), events)
    }

    fn deal(
        &mut self,
        player: Player,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        if self.layout(player).is_whole() {
            while self.apply_all([DuelAction::TakeBack], events).is_ok() {}
        }
        let mut random = seed.open_stream(Stream::Deal, self.actions().len());
        let placements = self.layout(player).deal_rest(&mut random).ok_or(SessionError::NoRoom)?;
        self.apply_all(placements.into_iter().map(DuelAction::Place), events)
    }
}
