//! What the computer has to decide. It holds nothing but what the computer's seat may know.

use std::sync::Arc;

use battleship_ai::{Admiral, Duellist, Level, PastGame};
use battleship_engine::{Chart, Controls, DuelAction, DuelView, Order, Player, Tracker};
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::seed::{Seed, Stream};

#[derive(Serialize, Deserialize)]
pub(super) enum Plan {
    Duel(Box<DuelPlan>),
    Battle(Box<BattlePlan>),
    Resign(Player),
    Bot(Box<BotTurn>),
}

/// What a program in a seat is told, when it is to move or the game has ended.
#[derive(Serialize, Deserialize)]
pub struct BotTurn {
    pub player: Player,
    pub seed: Seed,
    pub duel: DuelView,
}

#[derive(Serialize, Deserialize)]
pub(super) struct DuelPlan {
    pub computer: Computer,
    pub past_games: Arc<[PastGame]>,
    /// That of the other side's waters.
    pub chart: Chart,
    pub shots: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BattlePlan {
    pub computer: Computer,
    pub note: String,
    pub controls: Controls,
    pub tracker: Option<Tracker>,
    /// A former one, in which the computer is held back.
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Computer {
    pub level: Level,
    pub seed: Seed,
    pub stage: Stage,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Stage {
    Placing,
    /// With a number that no other of its turns has.
    Playing(usize),
}

/// A whole deployment, volley or turn.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ComputerMove {
    Duel(Vec<DuelAction>),
    Battle {
        orders: Vec<Order>,
        note: String,
    },
    Resignation(Player),
    /// Why a program has made none.
    Failure(String),
}

impl Plan {
    pub fn carry_out(self) -> ComputerMove {
        match self {
            Self::Duel(plan) => ComputerMove::Duel(plan.choose_actions()),
            Self::Battle(plan) => plan.choose_orders(),
            Self::Resign(player) => ComputerMove::Resignation(player),
            Self::Bot(_) => ComputerMove::Failure("it has not been started".to_owned()),
        }
    }
}

impl DuelPlan {
    /// Going over its lessons is work too, so the duellist is built only here.
    fn choose_actions(&self) -> Vec<DuelAction> {
        let duellist =
            Duellist::with_past_games(self.computer.level, self.chart.rules(), &self.past_games);
        let random = &mut self.computer.open_stream();
        match self.computer.stage {
            Stage::Placing => {
                let layout = duellist.place(random);
                layout.placements().map(DuelAction::Place).chain([DuelAction::Ready]).collect()
            }
            Stage::Playing(_) => {
                let cells = duellist.aim(&self.chart, self.shots, random);
                cells.into_iter().map(DuelAction::Shoot).collect()
            }
        }
    }
}

impl BattlePlan {
    fn choose_orders(mut self) -> ComputerMove {
        let mut admiral = Admiral::new(self.computer.level, &self.note).with_tracker(self.tracker);
        let random = &mut self.computer.open_stream();
        match self.computer.stage {
            Stage::Placing => admiral.place_fleet(&mut self.controls, random),
            Stage::Playing(_) => admiral.give_orders(&mut self.controls, random),
        }
        let orders = self.controls.attempts();
        let orders = self.lesson.map_or_else(|| orders.to_vec(), |lesson| lesson.restrain(orders));
        ComputerMove::Battle { orders, note: admiral.write_note() }
    }
}

impl Computer {
    fn open_stream(self) -> ChaCha8Rng {
        match self.stage {
            Stage::Placing => self.seed.open_stream(Stream::ComputerFleet, 0),
            Stage::Playing(turn) => self.seed.open_stream(Stream::ComputerTurn, turn),
        }
    }
}
