use crate::{Battle, BattleAction, ByPlayer, Logbook, Phase, Player};

/// Writes logbooks. It follows a game as it goes on, and starts afresh on any other.
#[derive(Debug, Default)]
pub struct Logkeeper(ByPlayer<Option<Draft>>);

/// A game as far as one player's logbook has got.
#[derive(Debug)]
struct Draft {
    player: Player,
    replay: Battle,
    logbook: Logbook,
}

impl Logkeeper {
    /// What a player has done and seen so far.
    pub fn write(&mut self, game: &Battle, player: Player) -> &Logbook {
        self.0[player].take_if(|draft| !draft.leads_to(game));
        let draft = self.0[player].get_or_insert_with(|| Draft::new(game, player));
        for &action in &game.actions()[draft.replay.actions().len()..] {
            draft.follow(action);
        }
        &draft.logbook
    }
}

impl Draft {
    fn new(game: &Battle, player: Player) -> Self {
        let mut logbook = Logbook::new(game.start().fleet(player.opponent()));
        let replay = game.rewind(0);
        if replay.phase() == Phase::Playing(player) {
            logbook.open_turn(replay.view(player));
        }
        Self { player, replay, logbook }
    }

    fn leads_to(&self, game: &Battle) -> bool {
        game.actions().starts_with(self.replay.actions())
            && game.first_placer() == self.replay.first_placer()
            && (game.start(), game.turn_limit()) == (self.replay.start(), self.replay.turn_limit())
    }

    fn follow(&mut self, action: BattleAction) {
        let Self { player, replay, logbook } = self;
        let own_turn = Phase::Playing(*player);
        let before = (replay.phase() == own_turn).then(|| replay.position().view(*player));
        let passage = replay.apply(action).expect("the action was accepted before");
        match (before, action) {
            (Some(before), BattleAction::Order(order)) => {
                logbook.note_order(order, passage, [&before, &replay.position().view(*player)])
            }
            (None, _) if replay.phase() == own_turn || action == BattleAction::EndTurn => {
                logbook.open_turn(replay.view(*player))
            }
            _ => {}
        }
    }
}
