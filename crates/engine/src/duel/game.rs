use serde::{Deserialize, Serialize};

use super::public_half::PublicHalf;
use crate::{
    ByPlayer, Cell, DuelError, DuelView, Layout, Phase, Placement, Player, Rules, Shot, TurnOrder,
};

/// Something that a player does in a duel. All but resigning is for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DuelAction {
    /// Places the next ship.
    Place(Placement),
    /// Takes back the ship placed last.
    TakeBack,
    /// Confirms a whole fleet.
    Ready,
    /// Fires at a cell. In a salvo it marks the cell, and the last mark fires them all.
    Shoot(Cell),
    /// Takes a cell out of the salvo.
    Unmark(Cell),
    /// This player gives up, whoever is to move.
    Resign(Player),
}

/// A whole duel, from the first ship placed to the last shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    public: PublicHalf,
    layouts: ByPlayer<Layout>,
    actions: Vec<DuelAction>,
}

impl Duel {
    /// A duel that waits for Player 1's first ship, and in which Player 1 shoots first.
    pub fn new(rules: Rules) -> Self {
        Self::with_first_shooter(rules, Player::One)
    }

    /// A duel in which either player shoots first. Player 1 still places first.
    pub fn with_first_shooter(rules: Rules, first_shooter: Player) -> Self {
        Self::with_turn_order(rules, first_shooter, TurnOrder::Alternating)
    }

    /// A duel whose turns need not alternate. A hunt waits for Player 2's first ship.
    pub fn with_turn_order(rules: Rules, first_shooter: Player, turn_order: TurnOrder) -> Self {
        let mut public = PublicHalf::new(rules, Player::One, first_shooter);
        public.set_turn_order(turn_order);
        Self { public, layouts: ByPlayer::from_fn(|_| Layout::new(rules)), actions: Vec::new() }
    }

    /// How the turns follow each other.
    pub fn turn_order(&self) -> TurnOrder {
        self.public.turn_order
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.public.rules()
    }

    /// The player who has the first turn.
    pub fn first_shooter(&self) -> Player {
        self.public.first_shooter
    }

    /// What the duel is waiting for.
    pub fn phase(&self) -> Phase {
        self.public.phase
    }

    /// Every action accepted so far. With the rules and the order of turns, they recreate the duel.
    pub fn actions(&self) -> &[DuelAction] {
        &self.actions
    }

    /// A player's fleet, which the other must not see.
    pub fn layout(&self, owner: Player) -> &Layout {
        &self.layouts[owner]
    }

    /// What one player may know.
    pub fn view(&self, player: Player) -> DuelView {
        self.show_fleets(|owner| owner == player)
    }

    /// What both players may know.
    pub fn public_view(&self) -> DuelView {
        self.show_fleets(|_| false)
    }

    /// Everything, for the end of a game and for replays.
    pub fn open_view(&self) -> DuelView {
        self.show_fleets(|_| true)
    }

    /// Carries out an action, and returns the shots that it fired.
    pub fn apply(&mut self, action: DuelAction) -> Result<&[Shot], DuelError> {
        let earlier_volleys = self.public.volleys.len();
        let player = self.phase().actor().ok_or(DuelError::WrongPhase)?;
        action.perform(player, &mut self.layouts[player], &mut self.public)?;
        if self.public.is_awaiting_answer() {
            let reports = self.layouts[player.opponent()].answer(&self.public.marked);
            self.public.answer(player, &reports)?;
        }
        self.actions.push(action);
        Ok(self.public.volleys.get(earlier_volleys).map_or(&[], |volley| &volley.shots))
    }

    fn show_fleets(&self, is_shown: impl Fn(Player) -> bool) -> DuelView {
        let layouts =
            ByPlayer::from_fn(|owner| is_shown(owner).then(|| self.layouts[owner].clone()));
        DuelView::new(&self.public, layouts)
    }
}

impl DuelAction {
    /// Does all that a player can do without the other fleet.
    pub(super) fn perform(
        self,
        player: Player,
        layout: &mut Layout,
        public: &mut PublicHalf,
    ) -> Result<(), DuelError> {
        match self {
            Self::Shoot(cell) => public.mark(player, cell),
            Self::Unmark(cell) => public.unmark(player, cell),
            Self::Resign(loser) => public.resign(loser),
            _ if public.phase != Phase::Placing(player) => Err(DuelError::WrongPhase),
            Self::Place(placement) => layout.place(placement),
            Self::TakeBack => layout.take_back(),
            Self::Ready if layout.is_whole() => public.confirm_fleet(player),
            Self::Ready => Err(DuelError::FleetIncomplete),
        }
    }
}
