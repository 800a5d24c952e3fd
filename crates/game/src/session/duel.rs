use std::sync::Arc;

use battleship_ai::{Level, PastGame};
use battleship_engine::{
    Duel, DuelAction, DuelError, DuelView, Layout, Phase, Player, Shot, TurnOrder,
};
use itertools::Itertools;
use rand::Rng;

use super::any_duel::AnyDuel;
use super::plan::{BotTurn, Computer, DuelPlan, Plan, Stage};
use super::seed::Seed;
use super::seed::Stream;

#[derive(Clone, Debug, PartialEq)]
pub struct DuelGame {
    pub duel: Duel,
    /// What the computer knew of its opponent when the game began.
    pub past_games: Arc<[PastGame]>,
    /// A hunt has one: the computer's mean shots on its fleet.
    pub par: Option<u16>,
}

impl From<Duel> for DuelGame {
    fn from(duel: Duel) -> Self {
        Self { duel, past_games: [].into(), par: None }
    }
}

impl DuelGame {
    /// A new duel in which the other player shoots first.
    pub(super) fn change_sides(&self) -> Duel {
        self.restart(self.duel.first_shooter().opponent())
    }

    /// What this game shows of a player's habits.
    pub(super) fn extract_past_game(&self, player: Player) -> Option<PastGame> {
        let ships = self.layout(player).placements().collect();
        let fleet = Layout::from_placements(self.duel.rules(), ships).ok()?;
        let view = self.duel.public_view();
        let cells = view.shots_by(player).map(|shot| shot.cell);
        Some(PastGame::new(fleet, cells.unique().collect()))
    }

    /// The end of the placement, and then each volley or resignation.
    pub(super) fn list_stops(&self) -> Vec<usize> {
        let mut duel = self.rewind(0).duel;
        let mut stops = vec![0];
        for (count, &action) in (1..).zip(self.duel.actions()) {
            let was_placing = matches!(duel.phase(), Phase::Placing(_));
            let has_fired = duel.apply(action).is_ok_and(|shots| !shots.is_empty());
            if has_fired || duel.phase().ending().is_some() {
                stops.push(count);
            } else if was_placing {
                stops[0] = count;
            }
        }
        stops
    }

    pub(super) fn rewind(&self, actions: usize) -> Self {
        let mut duel = self.restart(self.duel.first_shooter());
        for &action in self.duel.actions().iter().take(actions) {
            duel.apply(action).expect("the action was accepted before");
        }
        Self { duel, past_games: Arc::clone(&self.past_games), par: self.par }
    }

    /// A hunt starts with its fleet placed.
    pub(super) fn is_untouched(&self) -> bool {
        match self.duel.turn_order() {
            TurnOrder::Hunt => self.duel.actions().last() == Some(&DuelAction::Ready),
            _ => self.duel.actions().is_empty(),
        }
    }

    fn restart(&self, first_shooter: Player) -> Duel {
        Duel::with_turn_order(self.duel.rules(), first_shooter, self.duel.turn_order())
    }

    /// It learns the other fleet once the game is over. The game's own seed would tell it where one was dealt.
    pub(super) fn brief_bot(&self, player: Player, seed: Seed) -> BotTurn {
        let seed = Seed(seed.open_stream(Stream::ArenaMatch, 0).next_u64());
        let is_over = self.duel.phase().ending().is_some();
        BotTurn {
            player,
            seed,
            duel: if is_over { self.duel.open_view() } else { self.duel.view(player) },
        }
    }

    pub(super) fn plan_move(&self, player: Player, level: Level, seed: Seed) -> Plan {
        let view = self.duel.public_view();
        let stage = match view.phase {
            Phase::Placing(_) => Stage::Placing,
            _ => Stage::Playing(view.shots_by(player).count()),
        };
        Plan::Duel(Box::new(DuelPlan {
            computer: Computer { level, seed, stage },
            past_games: Arc::clone(&self.past_games),
            chart: view.charts[player.opponent()].clone(),
            shots: view.shots_to_aim,
        }))
    }
}

impl AnyDuel for DuelGame {
    fn view(&self, player: Player) -> DuelView {
        self.duel.view(player)
    }

    fn layout(&self, owner: Player) -> &Layout {
        self.duel.layout(owner)
    }

    fn actions(&self) -> &[DuelAction] {
        self.duel.actions()
    }

    fn apply(&mut self, action: DuelAction) -> Result<&[Shot], DuelError> {
        self.duel.apply(action)
    }
}
