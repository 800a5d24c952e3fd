//! Taking a move back.

use crate::{
    Area, Battle, BattleAction, BattleError, Logkeeper, Order, Passage, Phase, Player, Tile,
};

/// The most cells that any ship gains along one axis in a turn, which a battleship does.
const LONGEST_RUN: i32 = 7;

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
        let view = self.position().view(player);
        let logbook = keeper.write(&earlier, player);
        let enemy_waters = self.find_waters_within_reach(player.opponent());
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

    /// Where the ships of the player who is not to move can be by now.
    fn find_waters_within_reach(&self, owner: Player) -> Area {
        let zone = self.start().zone_on_board(owner);
        let ships = self.start().ships(owner);
        let turns = self.turns_each() as i32;
        let run = LONGEST_RUN.saturating_mul(turns);
        match ships.iter().all(|ship| zone.encloses(ship.placement().area())) {
            true => zone.grow(run, run),
            false => self.start().bounds(),
        }
    }
}
