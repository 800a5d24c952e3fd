use std::sync::Arc;

use battleship_ai::{Duellist, Lesson, Level};
use battleship_engine::{
    Cell, Duel, DuelAction, DuelView, Layout, Phase, Placement, Player, Rules,
};
use itertools::Itertools;

use super::seed::Purpose;
use super::{Opponent, Seed};
use crate::wording::{self, Refusal};

/// A duel between a person and an [`Opponent`]. It shows only what those at the keyboard may know.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelGame {
    pub(super) duel: Duel,
    opponent: Opponent,
    pub(super) seed: Seed,
    /// What the expert knew of its opponent when the game began.
    pub(super) lessons: Arc<[Lesson]>,
    pub has_shown_odds: bool,
    /// In a replay nothing is hidden.
    is_revealed: bool,
}

impl DuelGame {
    pub fn new(rules: Rules, opponent: Opponent, seed: Seed, lessons: &[Lesson]) -> Self {
        let lessons = opponent
            .level()
            .map(|level| Lesson::select(lessons, level, rules))
            .unwrap_or_default()
            .into();
        Self {
            duel: Duel::new(rules),
            opponent,
            seed,
            lessons,
            has_shown_odds: false,
            is_revealed: false,
        }
    }

    pub(super) fn draw_lesson(&self) -> Option<Lesson> {
        let is_instructive =
            self.opponent == Opponent::Computer(Level::Expert) && self.phase().ending().is_some();
        let fleet = self.view().layouts[Player::One].filter(|_| is_instructive)?;
        let fleet = Layout::from_placements(self.rules(), fleet.placements().collect()).ok()?;
        Some(Lesson::new(
            fleet,
            self.view().shots_by(Player::One).map(|shot| shot.cell).unique().collect(),
        ))
    }

    /// The end of the placement, and then each volley.
    pub(super) fn list_stops(&self) -> Vec<usize> {
        let (mut duel, mut stops) = (Duel::new(self.rules()), vec![0]);
        for (count, &action) in (1..).zip(self.duel.actions()) {
            if matches!(duel.phase(), Phase::Placing(_)) {
                stops[0] = count;
            }
            stops.extend(duel.apply(action).is_ok_and(|shots| !shots.is_empty()).then_some(count));
        }
        stops
    }

    pub(super) fn rewind(&self, actions: usize) -> Self {
        let mut duel = Duel::new(self.rules());
        for &action in self.duel.actions().iter().take(actions) {
            duel.apply(action).expect("the action was accepted before");
        }
        Self { duel, lessons: Arc::default(), is_revealed: true, ..*self }
    }

    pub fn rules(&self) -> Rules {
        self.duel.rules()
    }

    pub fn phase(&self) -> Phase {
        self.duel.phase()
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn view(&self) -> DuelView<'_> {
        match (self.phase(), self.opponent) {
            _ if self.is_revealed => self.duel.open_view(),
            (Phase::Over(_), _) => self.duel.open_view(),
            (_, Opponent::Computer(_)) => self.duel.view(Player::One),
            (Phase::Placing(placer), Opponent::Human) => self.duel.view(placer),
            (Phase::Playing(_), Opponent::Human) => self.duel.public_view(),
        }
    }

    /// The fleet being placed.
    pub fn layout_in_hand(&self) -> Option<&Layout> {
        let Phase::Placing(placer) = self.phase() else { return None };
        self.view().layouts[placer]
    }

    pub fn next_length(&self) -> Option<u8> {
        self.layout_in_hand()?.next_length()
    }

    pub fn has_room(&self) -> bool {
        self.layout_in_hand().is_none_or(Layout::has_room)
    }

    pub fn is_untouched(&self) -> bool {
        self.duel.actions().is_empty()
    }

    pub fn place_typed(&mut self, line: &str) -> Result<(), Refusal> {
        self.apply(DuelAction::Place(Placement::from_name(
            line,
            self.next_length().unwrap_or_default(),
        )?))
    }

    /// The ship of Player 1 that lies on `cell`, if it is in view.
    pub fn find_own_ship(&self, cell: Cell) -> Option<Placement> {
        self.view().layouts[Player::One]?.placements().find(|ship| ship.area().contains(cell))
    }

    pub fn apply(&mut self, action: DuelAction) -> Result<(), Refusal> {
        Ok(self.duel.apply(action).map(drop)?)
    }

    pub fn fire(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        cells.iter().try_for_each(|&cell| self.apply(DuelAction::Shoot(cell)))
    }

    pub fn deal_rest(&mut self) -> Result<(), Refusal> {
        let mut random = self.seed.open_stream(Purpose::Deal, self.duel.actions().len());
        let placements = self.layout_in_hand().and_then(|layout| layout.deal_rest(&mut random));
        self.place_all(placements.ok_or(Refusal::new(wording::NO_ROOM))?)
    }

    pub fn confirm_fleet(&mut self) -> Result<(), Refusal> {
        self.apply(DuelAction::Ready)?;
        let Some(summon) = self.find_computer_to_move() else { return Ok(()) };
        let layout = summon().place(&mut self.seed.open_stream(Purpose::ComputerFleet, 0));
        self.place_all(layout.placements())?;
        self.apply(DuelAction::Ready)
    }

    /// When the computer is to shoot: its thinking, which holds nothing but its own view.
    pub fn plan_reply(&self) -> Option<impl FnOnce() -> Vec<Cell> + Send + use<>> {
        let summon = self.find_computer_to_move()?;
        let view = self.duel.view(Player::Two);
        let (chart, count) = (view.charts[Player::One].clone(), view.shots_to_aim);
        let mut random =
            self.seed.open_stream(Purpose::ComputerTurn, view.shots_by(Player::Two).count());
        Some(move || summon().aim(&chart, count, &mut random))
    }

    /// Going over its lessons is work too, so the computer is only summoned where it is to think.
    fn find_computer_to_move(&self) -> Option<impl FnOnce() -> Duellist + Send + use<>> {
        let (level, rules, lessons) = (
            self.opponent.find_level_to_move(self.phase())?,
            self.rules(),
            Arc::clone(&self.lessons),
        );
        Some(move || Duellist::with_lessons(level, rules, &lessons))
    }

    fn place_all(
        &mut self,
        placements: impl IntoIterator<Item = Placement>,
    ) -> Result<(), Refusal> {
        placements.into_iter().try_for_each(|placement| self.apply(DuelAction::Place(placement)))
    }
}
