//! What takes a look back over an engagement: a player's logbook, and undoing a move.

use crate::{
    Area, BattleAction, BattleError, Engagement, Logbook, Order, Passage, Phase, Player, Tile,
};

impl Engagement {
    /// What a player has done and seen so far. It plays the whole game through again.
    pub fn write_logbook(&self, player: Player) -> Logbook {
        let mut logbook = Logbook::new(self.start().fleet(player.opponent()));
        let (mut replay, own_turn) = (self.rewind(0), Phase::Playing(player));
        if replay.phase() == own_turn {
            logbook.open_turn(replay.view(player));
        }
        for &action in self.actions() {
            let before = (replay.phase() == own_turn).then(|| replay.battle().view(player));
            let passage = replay.apply(action).expect("the action was accepted before");
            match (before, action) {
                (Some(before), BattleAction::Order(order)) => {
                    logbook.note_order(order, passage, [&before, &replay.battle().view(player)])
                }
                (None, _) if replay.phase().actor().is_none() || replay.phase() == own_turn => {
                    logbook.open_turn(replay.view(player))
                }
                _ => {}
            }
        }
        logbook
    }

    /// Undoes the last order of the turn, if it was a move that revealed nothing. Water that turns
    /// out to be empty is revealed too, unless no enemy could have been there.
    pub fn undo_move(&mut self) -> Result<(), BattleError> {
        let (Phase::Playing(player), Some(&last @ BattleAction::Order(Order::Move { .. }))) =
            (self.phase(), self.actions().last())
        else {
            return Err(BattleError::NoMoveToUndo);
        };
        let earlier = self.rewind(self.actions().len() - 1);
        let (logbook, view) = (earlier.write_logbook(player), self.battle().view(player));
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
        let (zone, bounds) = (self.start().zone(owner), self.start().bounds());
        let (ships, turns) = (self.start().ships(owner), self.turns_played().div_ceil(2) as i32);
        let run = self.start().steering().longest_run().saturating_mul(turns);
        match ships.iter().all(|ship| zone.encloses(ship.placement().area())) {
            true => zone.intersect(bounds).grow(run, run),
            false => bounds,
        }
    }
}
