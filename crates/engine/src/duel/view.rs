use super::public_half::PublicHalf;
use crate::{ByPlayer, Cell, Chart, Layout, Phase, Player, Rules, Shot, Volley};

/// A duel as someone may know it. It holds no ship that is hidden from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DuelView<'duel> {
    /// The rules in force.
    pub rules: Rules,
    /// What the duel is waiting for.
    pub phase: Phase,
    /// What shots have shown of each player's own waters.
    pub charts: ByPlayer<&'duel Chart>,
    /// The fleets that the viewer may see.
    pub layouts: ByPlayer<Option<&'duel Layout>>,
    /// The cells marked for the salvo being aimed.
    pub marked: &'duel [Cell],
    /// How many more cells the shooter must choose before they are fired.
    pub shots_to_aim: usize,
    /// Everything fired so far, oldest first.
    pub volleys: &'duel [Volley],
    /// The turns left, if there is a limit.
    pub turns_left: Option<u32>,
    /// Whether the marked cells have been fired and wait for the other side's answer. Only a
    /// [`OneSidedDuel`](crate::OneSidedDuel) ever waits.
    pub is_awaiting_answer: bool,
}

impl<'duel> DuelView<'duel> {
    pub(super) fn new(public: &'duel PublicHalf, layouts: ByPlayer<Option<&'duel Layout>>) -> Self {
        Self {
            rules: public.rules(),
            phase: public.phase,
            charts: ByPlayer::from_fn(|owner| &public.charts[owner]),
            layouts,
            marked: &public.marked,
            shots_to_aim: public.shots_to_aim(),
            volleys: &public.volleys,
            turns_left: public.rules().turn_limit().count_left(public.turns_played),
            is_awaiting_answer: public.is_awaiting_answer(),
        }
    }

    /// One player's shots, oldest first.
    pub fn shots_by(self, shooter: Player) -> impl Iterator<Item = Shot> + Clone + 'duel {
        let volleys = self.volleys.iter().filter(move |volley| volley.shooter == shooter);
        volleys.flat_map(|volley| volley.shots.iter().copied())
    }
}
