use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::public_half::PublicHalf;
use crate::{ByPlayer, Cell, Chart, Layout, Phase, Player, Rules, Shot, TurnOrder, Volley};

/// A duel as someone may know it. It holds no ship that is hidden from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelView {
    /// The rules in force.
    pub rules: Rules,
    /// How the turns follow each other.
    pub turn_order: TurnOrder,
    /// What the duel is waiting for.
    pub phase: Phase,
    /// Whether a handicap has given the turn in progress.
    pub is_extra_turn: bool,
    /// What shots have shown of each player's own waters.
    pub charts: ByPlayer<Chart>,
    /// The fleets that the viewer may see.
    pub layouts: ByPlayer<Option<Layout>>,
    /// The cells marked for the salvo being aimed.
    pub marked: Vec<Cell>,
    /// How many more cells the shooter must choose before they are fired.
    pub shots_to_aim: usize,
    /// Everything fired so far, oldest first.
    pub volleys: Arc<Vec<Volley>>,
    /// The turns left, if there is a limit.
    pub turns_left: Option<u32>,
    /// Whether the marked cells have been fired and wait for the other side's answer. Only a
    /// [`OneSidedDuel`](crate::OneSidedDuel) ever waits.
    pub is_awaiting_answer: bool,
}

impl DuelView {
    pub(super) fn new(public: &PublicHalf, layouts: ByPlayer<Option<Layout>>) -> Self {
        Self {
            rules: public.rules(),
            turn_order: public.turn_order,
            is_extra_turn: public.is_extra_turn(),
            phase: public.phase,
            charts: public.charts.clone(),
            layouts,
            marked: public.marked.clone(),
            shots_to_aim: public.shots_to_aim(),
            volleys: Arc::clone(&public.volleys),
            turns_left: public.rules().turn_limit().count_left(public.turns_played),
            is_awaiting_answer: public.is_awaiting_answer(),
        }
    }

    /// One player's volleys, oldest first.
    pub fn volleys_by(&self, shooter: Player) -> impl DoubleEndedIterator<Item = &Volley> + Clone {
        self.volleys.iter().filter(move |volley| volley.shooter == shooter)
    }

    /// One player's shots, oldest first.
    pub fn shots_by(&self, shooter: Player) -> impl Iterator<Item = Shot> + Clone {
        self.volleys_by(shooter).flat_map(|volley| volley.shots.iter().copied())
    }

    /// Each of a player's volleys, with what they knew before it.
    pub fn retrace(&self, shooter: Player) -> impl Iterator<Item = (Chart, &Volley)> {
        self.volleys_by(shooter).scan(Chart::new(self.rules), |chart, volley| {
            let before = chart.clone();
            volley.shots.iter().try_for_each(|shot| chart.record(shot.cell, shot.report)).ok()?;
            Some((before, volley))
        })
    }
}
