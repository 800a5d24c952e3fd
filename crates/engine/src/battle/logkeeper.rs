use crate::{
    Battle, BattleAction, BattleView, ByPlayer, Logbook, Order, Passage, Phase, Player, SeaView,
    Tracker,
};

/// Works out what players know. It follows a game as it goes on, and starts afresh on any other.
#[derive(Debug, Default)]
pub struct Logkeeper {
    logbooks: ByPlayer<Option<Draft<Logbook>>>,
    trackers: ByPlayer<Option<Draft<Option<Tracker>>>>,
}

/// Something that is made from one player's views alone.
trait Knowledge {
    fn open_turn(&mut self, view: BattleView);
    fn note_order(&mut self, order: Order, passage: Passage, views: [&SeaView; 2]);
}

/// A game as far as one player's knowledge has got.
#[derive(Debug)]
struct Draft<T> {
    player: Player,
    replay: Battle,
    knowledge: T,
}

impl Logkeeper {
    /// What a player has done and seen so far.
    pub fn write(&mut self, game: &Battle, player: Player) -> &Logbook {
        let blank = || Logbook::new(game.start().fleet(player.opponent()));
        Draft::catch_up(&mut self.logbooks[player], game, player, blank)
    }

    /// Where a player can tell the enemy's ships to be, as of their latest turn.
    pub fn track(&mut self, game: &Battle, player: Player) -> Tracker {
        Draft::catch_up(&mut self.trackers[player], game, player, || None)
            .clone()
            .unwrap_or_default()
    }
}

impl Knowledge for Logbook {
    fn open_turn(&mut self, view: BattleView) {
        self.open_turn(view);
    }

    fn note_order(&mut self, order: Order, passage: Passage, views: [&SeaView; 2]) {
        self.note_order(order, passage, views);
    }
}

impl Knowledge for Option<Tracker> {
    fn open_turn(&mut self, view: BattleView) {
        match self {
            Some(tracker) => tracker.open_turn(&view),
            None => *self = Some(Tracker::new(&view)),
        }
    }

    fn note_order(&mut self, order: Order, passage: Passage, [_, after]: [&SeaView; 2]) {
        self.iter_mut().for_each(|tracker| tracker.note_order(order, passage, after));
    }
}

impl<T: Knowledge> Draft<T> {
    fn catch_up<'draft>(
        draft: &'draft mut Option<Self>,
        game: &Battle,
        player: Player,
        blank: impl FnOnce() -> T,
    ) -> &'draft T {
        draft.take_if(|draft| !draft.leads_to(game));
        let draft = draft.get_or_insert_with(|| Self::new(game, player, blank()));
        for &action in &game.actions()[draft.replay.actions().len()..] {
            draft.follow(action);
        }
        &draft.knowledge
    }

    fn new(game: &Battle, player: Player, mut knowledge: T) -> Self {
        let replay = game.rewind(0);
        if replay.phase() == Phase::Playing(player) {
            knowledge.open_turn(replay.view(player));
        }
        Self { player, replay, knowledge }
    }

    fn leads_to(&self, game: &Battle) -> bool {
        game.actions().starts_with(self.replay.actions())
            && game.first_placer() == self.replay.first_placer()
            && (game.start(), game.turn_limit()) == (self.replay.start(), self.replay.turn_limit())
    }

    fn follow(&mut self, action: BattleAction) {
        let Self { player, replay, knowledge } = self;
        let own_turn = Phase::Playing(*player);
        let before = (replay.phase() == own_turn).then(|| replay.position().view(*player));
        let passage = replay.apply(action).expect("the action was accepted before");
        match (before, action) {
            (Some(before), BattleAction::Order(order)) => {
                knowledge.note_order(order, passage, [&before, &replay.position().view(*player)])
            }
            (None, _) if replay.phase() == own_turn || action == BattleAction::EndTurn => {
                knowledge.open_turn(replay.view(*player))
            }
            _ => {}
        }
    }
}
