use crate::{ByPlayer, Cell, Chart, Duel, Layout, Phase, Player, Rules, Shot, Volley};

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
}

impl<'duel> DuelView<'duel> {
    pub(super) fn new(duel: &'duel Duel, shown: ByPlayer<bool>) -> Self {
        Self {
            rules: duel.rules(),
            phase: duel.phase(),
            charts: ByPlayer::from_fn(|owner| duel.waters[owner].chart()),
            layouts: ByPlayer::from_fn(|owner| shown[owner].then(|| duel.waters[owner].layout())),
            marked: &duel.marked,
            shots_to_aim: match duel.phase() {
                Phase::Playing(shooter) => duel.volley_size(shooter) - duel.marked.len(),
                _ => 0,
            },
            volleys: &duel.volleys,
            turns_left: duel.rules().turn_limit().count_left(duel.turns_played),
        }
    }

    /// One player's shots, oldest first.
    pub fn shots_by(self, shooter: Player) -> impl Iterator<Item = Shot> + Clone + 'duel {
        let volleys = self.volleys.iter().filter(move |volley| volley.shooter == shooter);
        volleys.flat_map(|volley| volley.shots.iter().copied())
    }
}
