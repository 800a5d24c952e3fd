//! Plays a fleet battle between any two styles or plans.

use battleship_ai::Level;
use battleship_ai::trainable::{Recall, Style, Tactician};
use battleship_engine::{
    Battle, BattleAction, ByPlayer, Controls, Ending, Logkeeper, Order, Phase, Player, TurnLimit,
};
use battleship_game::session::{Scenario, Seed};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::plan::Plan;

pub enum Commander {
    Styled(Style),
    Simple(Plan),
}

impl From<Level> for Commander {
    fn from(level: Level) -> Self {
        Self::Styled(level.into())
    }
}

impl Commander {
    /// A simple plan deploys as well as `hard` does.
    fn choose_places(&self, controls: &Controls, random: &mut impl Rng) -> Vec<Order> {
        let style = match self {
            Self::Styled(style) => style,
            Self::Simple(_) => &Style::from(Level::Hard),
        };
        Tactician::choose_places(style, controls, random)
    }

    fn choose_orders(
        &self,
        battle: &Battle,
        logkeeper: &mut Logkeeper,
        random: &mut impl Rng,
    ) -> Vec<Order> {
        let mut controls = battle.controls();
        match self {
            Self::Styled(style) => {
                let tracker = (style.recall == Recall::WholeBattle)
                    .then(|| logkeeper.track(battle, controls.view().player()));
                Tactician::new(style, &mut controls, tracker).give_orders(random);
            }
            Self::Simple(plan) => plan.give_orders(&mut controls),
        }
        controls.attempts().to_vec()
    }
}

/// The scenario must have a last turn.
pub fn fight(scenario: &Scenario, seats: ByPlayer<&Commander>, seed: Seed) -> Battle {
    let random = &mut ChaCha8Rng::seed_from_u64(seed.0);
    let mut battle =
        Battle::new(scenario.position.clone(), TurnLimit::NONE).expect("the zones are apart");
    let mut logkeeper = Logkeeper::default();
    loop {
        let (orders, closing) = match battle.phase() {
            Phase::Placing(player) => {
                (seats[player].choose_places(&battle.controls(), random), BattleAction::Ready)
            }
            Phase::Playing(player) if battle.is_outgunned(player) => {
                (Vec::new(), BattleAction::Resign(player))
            }
            Phase::Playing(player) => (
                seats[player].choose_orders(&battle, &mut logkeeper, random),
                BattleAction::EndTurn,
            ),
            Phase::Over(_) => return battle,
        };
        for action in orders.into_iter().map(BattleAction::Order).chain([closing]) {
            battle.apply(action).expect("the controls have accepted it");
        }
    }
}

pub fn has_won(battle: &Battle, player: Player) -> bool {
    battle.phase().ending().and_then(Ending::winner) == Some(player)
}
