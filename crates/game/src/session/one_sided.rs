use battleship_engine::{
    Cell, DuelAction, DuelError, DuelView, Layout, OneSidedDuel, Player, Shot,
};

use super::any_duel::AnyDuel;

/// A duel of which this program holds one fleet.
#[derive(Clone, Debug, PartialEq)]
pub struct OneSidedGame {
    pub side: OneSidedDuel,
    /// The owner's placing, and the marks that have not been sent.
    actions: Vec<DuelAction>,
}

impl From<OneSidedDuel> for OneSidedGame {
    fn from(side: OneSidedDuel) -> Self {
        Self { side, actions: Vec::new() }
    }
}

impl OneSidedGame {
    /// Notes that the marks have gone to the other side, and returns them.
    pub(super) fn send_marks(&mut self) -> Vec<Cell> {
        self.actions
            .retain(|action| !matches!(action, DuelAction::Shoot(_) | DuelAction::Unmark(_)));
        self.side.view().marked.to_vec()
    }
}

impl AnyDuel for OneSidedGame {
    fn view(&self, _: Player) -> DuelView {
        self.side.view()
    }

    fn layout(&self, _: Player) -> &Layout {
        self.side.layout()
    }

    fn actions(&self) -> &[DuelAction] {
        &self.actions
    }

    fn apply(&mut self, action: DuelAction) -> Result<&[Shot], DuelError> {
        self.side.apply(action)?;
        self.actions.push(action);
        Ok(&[])
    }
}
