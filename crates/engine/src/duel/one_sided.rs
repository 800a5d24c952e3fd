use super::public_half::PublicHalf;
use crate::{ByPlayer, Cell, DuelAction, DuelError, DuelView, Layout, Player, Report, Rules};

/// What one side of a duel must tell the other. It never gives away a ship that is afloat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelMessage {
    /// The sender's fleet is placed.
    Ready,
    /// The cells of a whole volley.
    Aim(Vec<Cell>),
    /// A report for each cell of the volley, up to the one that wins the game.
    Answer(Vec<Report>),
    /// The sender gives up.
    Resign,
}

/// A duel that holds one fleet only, and hears of the other through [`DuelMessage`]s. Two of them
/// play exactly as one [`Duel`](crate::Duel), except that both may place at once.
///
/// An answer that contradicts the chart is refused. One that is merely untrue can only be found
/// out by replaying the game against the revealed fleet.
///
/// ```
/// use battleship_engine::{DuelAction, DuelMessage, OneSidedDuel, Placement, Player, Preset};
/// use battleship_engine::{Cell, Report};
///
/// let mut side = OneSidedDuel::new(Preset::Standard.rules(), Player::Two, Player::One);
/// for (name, length) in [("A1 H", 3), ("C1 V", 2), ("E5", 1)] {
///     side.apply(DuelAction::Place(Placement::from_name(name, length)?))?;
/// }
/// assert_eq!(side.apply(DuelAction::Ready)?, Some(DuelMessage::Ready));
/// side.receive(&DuelMessage::Ready)?;
///
/// let answer = side.receive(&DuelMessage::Aim(vec![Cell::from_name("A2")?]))?;
/// assert_eq!(answer, Some(DuelMessage::Answer(vec![Report::Hit])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneSidedDuel {
    public: PublicHalf,
    owner: Player,
    layout: Layout,
}

impl OneSidedDuel {
    /// The side of `owner`, waiting for their first ship.
    pub fn new(rules: Rules, owner: Player, first_shooter: Player) -> Self {
        let public = PublicHalf::new(rules, owner, first_shooter);
        Self { public, owner, layout: Layout::new(rules) }
    }

    /// The owner's fleet.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// All that this side knows.
    pub fn view(&self) -> DuelView {
        let layouts =
            ByPlayer::from_fn(|player| (player == self.owner).then(|| self.layout.clone()));
        DuelView::new(&self.public, layouts)
    }

    /// Carries out an action of the owner, and returns what the other side must be told.
    pub fn apply(&mut self, action: DuelAction) -> Result<Option<DuelMessage>, DuelError> {
        if action == DuelAction::Resign(self.owner.opponent()) {
            return Err(DuelError::WrongPhase);
        }
        action.perform(self.owner, &mut self.layout, &mut self.public)?;
        Ok(match action {
            DuelAction::Ready => Some(DuelMessage::Ready),
            DuelAction::Resign(_) => Some(DuelMessage::Resign),
            _ => self
                .public
                .is_awaiting_answer()
                .then(|| DuelMessage::Aim(self.public.marked.clone())),
        })
    }

    /// Takes a message from the other side, and returns the reply if it needs one. A refused
    /// message changes nothing.
    pub fn receive(&mut self, message: &DuelMessage) -> Result<Option<DuelMessage>, DuelError> {
        match message {
            DuelMessage::Ready => self.public.confirm_fleet(self.owner.opponent())?,
            DuelMessage::Resign => self.public.resign(self.owner.opponent())?,
            DuelMessage::Answer(reports) => self.public.answer(self.owner, reports)?,
            DuelMessage::Aim(cells) => return self.answer_volley(cells).map(Some),
        }
        Ok(None)
    }

    fn answer_volley(&mut self, cells: &[Cell]) -> Result<DuelMessage, DuelError> {
        let shooter = self.owner.opponent();
        let mut public = self.public.clone();
        if cells.is_empty() || cells.len() != public.shots_to_aim() {
            return Err(DuelError::WrongVolley);
        }
        cells.iter().try_for_each(|&cell| public.mark(shooter, cell))?;
        let reports = self.layout.answer(cells);
        public.answer(shooter, &reports)?;
        self.public = public;
        Ok(DuelMessage::Answer(reports))
    }
}
