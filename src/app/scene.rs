//! What a game's screen is drawn with, besides its own state.

use battleship_game::history::{Appraisal, Comparison};
use battleship_game::session::SessionView;

use super::motion::Animation;
use super::timeline::TimelineStep;

#[derive(Clone, Copy, Default)]
pub struct Scene<'play> {
    pub step: Option<&'play TimelineStep>,
    pub animation: Option<Animation<'play>>,
    /// Whether the next turn is still to be announced.
    pub is_between_turns: bool,
    pub details: ResultDetails,
}

/// What is found out about a game after its end.
#[derive(Clone, Copy, Default)]
pub struct ResultDetails {
    pub comparison: Comparison,
    /// Whether the coach has looked at the duel.
    pub is_judged: bool,
    /// Of the person's shots.
    pub appraisal: Option<Appraisal>,
}

impl<'play> Scene<'play> {
    /// The game as the words tell it, which an animation holds back.
    pub fn told_view(self, latest: &'play SessionView) -> &'play SessionView {
        self.step.map_or(latest, |step| &step.told)
    }

    /// The game as the boards show it.
    pub fn drawn_view(self, latest: &'play SessionView) -> &'play SessionView {
        self.step.map_or(latest, |step| &step.drawn)
    }

    /// Whether something is on its way whose outcome is still to be told.
    pub fn is_in_suspense(self) -> bool {
        self.animation.is_some_and(|animation| animation.motion.is_suspense())
    }
}
