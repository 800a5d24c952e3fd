//! Taking a move back.

use crate::{Battle, BattleAction, BattleError, Logkeeper, Order, Passage, Phase, Tile};

impl Battle {
    /// Undoes the last order of the turn, if it was a move that revealed nothing. Water that turns
    /// out to be empty is revealed too, unless no enemy could have been there.
    pub fn undo_move(&mut self) -> Result<(), BattleError> {
        let (Phase::Playing(player), Some(&last @ BattleAction::Order(Order::Move { .. }))) =
            (self.phase(), self.actions().last())
        else {
            return Err(BattleError::NoMoveToUndo);
        };
        let earlier = self.rewind(self.actions().len() - 1);
        let mut keeper = Logkeeper::default();
        let known = self.view(player);
        let view = &known.sea;
        let logbook = keeper.write(&earlier, player);
        let enemy_waters = known.find_enemy_waters(self.turns_each());
        let has_revealed = view.list_known_cells().any(|cell| {
            enemy_waters.contains(cell)
                && !logbook.sightings().is_current(cell)
                && view.tile(cell) != Tile::Reef
        });
        if has_revealed || earlier.clone().apply(last) == Ok(Passage::Blocked) {
            return Err(BattleError::MoveRevealed);
        }
        *self = earlier;
        Ok(())
    }
}
