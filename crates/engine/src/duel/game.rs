use crate::{
    ByPlayer, Cell, DuelError, DuelView, Ending, Gunnery, Layout, Phase, Placement, Player, Rules,
    Shot, Waters,
};

/// Something that the player to move does in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

/// Shots that one player fired together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Volley {
    /// Who fired.
    pub shooter: Player,
    /// The shots, in the order they landed.
    pub shots: Vec<Shot>,
}

/// A whole duel, from the first ship placed to the last shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(super) waters: ByPlayer<Waters>,
    pub(super) marked: Vec<Cell>,
    pub(super) volleys: Vec<Volley>,
    pub(super) turns_played: u32,
    phase: Phase,
    actions: Vec<DuelAction>,
}

impl Duel {
    /// A duel that waits for Player 1's first ship.
    pub fn new(rules: Rules) -> Self {
        Self {
            waters: ByPlayer::from_fn(|_| Waters::new(Layout::new(rules))),
            marked: Vec::new(),
            volleys: Vec::new(),
            turns_played: 0,
            phase: Phase::Placing(Player::One),
            actions: Vec::new(),
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.waters[Player::One].chart().rules()
    }

    /// What the duel is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Every action accepted so far. With the rules, they recreate the duel.
    pub fn actions(&self) -> &[DuelAction] {
        &self.actions
    }

    /// What one player may know.
    pub fn view(&self, player: Player) -> DuelView<'_> {
        DuelView::new(self, ByPlayer::from_fn(|owner| owner == player))
    }

    /// What both players may know.
    pub fn public_view(&self) -> DuelView<'_> {
        DuelView::new(self, ByPlayer::new(false, false))
    }

    /// Everything, for the end of a game and for replays.
    pub fn open_view(&self) -> DuelView<'_> {
        DuelView::new(self, ByPlayer::new(true, true))
    }

    /// Carries out an action for the player to move, and returns the shots that it fired.
    pub fn apply(&mut self, action: DuelAction) -> Result<&[Shot], DuelError> {
        let earlier_volleys = self.volleys.len();
        match (self.phase, action) {
            (Phase::Placing(player), DuelAction::Place(placement)) => {
                self.waters[player].layout.place(placement)
            }
            (Phase::Placing(player), DuelAction::TakeBack) => {
                self.waters[player].layout.take_back()
            }
            (Phase::Placing(player), DuelAction::Ready) => self.confirm_fleet(player),
            (Phase::Playing(player), DuelAction::Shoot(cell)) => self.mark(player, cell),
            (Phase::Playing(_), DuelAction::Unmark(cell)) => self.unmark(cell),
            _ => Err(DuelError::WrongPhase),
        }?;
        self.actions.push(action);
        Ok(self.volleys.get(earlier_volleys).map_or(&[], |volley| &volley.shots))
    }

    pub(super) fn volley_size(&self, shooter: Player) -> usize {
        match self.rules().gunnery() {
            Gunnery::Single | Gunnery::Streak => 1,
            Gunnery::Salvo => {
                let unknown = self.waters[shooter.opponent()].chart().unknown();
                self.waters[shooter].chart().afloat().len().min(unknown.len())
            }
        }
    }

    fn confirm_fleet(&mut self, player: Player) -> Result<(), DuelError> {
        if !self.waters[player].layout.is_whole() {
            return Err(DuelError::FleetIncomplete);
        }
        self.phase = match player {
            Player::One => Phase::Placing(Player::Two),
            Player::Two => Phase::Playing(Player::One),
        };
        Ok(())
    }

    fn mark(&mut self, shooter: Player, cell: Cell) -> Result<(), DuelError> {
        if !self.rules().size().area().contains(cell) {
            return Err(DuelError::OffBoard);
        }
        if self.marked.contains(&cell) {
            return Err(DuelError::AlreadyMarked);
        }
        self.marked.push(cell);
        if self.marked.len() == self.volley_size(shooter) {
            let volley = self.fire_marked(shooter)?;
            self.conclude(volley);
        }
        Ok(())
    }

    fn unmark(&mut self, cell: Cell) -> Result<(), DuelError> {
        let index = self.marked.iter().position(|&marked| marked == cell);
        self.marked.remove(index.ok_or(DuelError::NotMarked)?);
        Ok(())
    }

    fn fire_marked(&mut self, shooter: Player) -> Result<Volley, DuelError> {
        let target = &mut self.waters[shooter.opponent()];
        let shots = self
            .marked
            .drain(..)
            .map_while(|cell| (!target.chart().afloat().is_empty()).then(|| target.shoot(cell)))
            .collect::<Result<_, _>>()?;
        Ok(Volley { shooter, shots })
    }

    fn conclude(&mut self, volley: Volley) {
        let shooter = volley.shooter;
        let shoots_again = self.rules().gunnery() == Gunnery::Streak
            && volley.shots.iter().any(|shot| shot.did_damage);
        self.volleys.push(volley);
        if self.waters[shooter.opponent()].chart().afloat().is_empty() {
            self.phase = Phase::Over(Ending::Victory(shooter));
        } else if !shoots_again {
            self.turns_played += 1;
            self.phase = self.rules().turn_limit().pass_turn(self.turns_played, shooter.opponent());
        }
    }
}
