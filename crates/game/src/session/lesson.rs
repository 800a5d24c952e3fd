//! The fleet battle's lessons.

use battleship_engine::{BattlePosition, Order};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Lesson {
    Firing,
    Sailing,
    Radar,
    Planes,
    Battle,
}

impl Lesson {
    /// A game is a lesson if it has one's name and its position, whoever moves first.
    pub(super) fn identify(name: &str, start: &BattlePosition) -> Option<Self> {
        let lesson = Self::VARIANTS.iter().copied().find(|lesson| lesson.source().0 == name)?;
        let (mut position, _) = battleship_script::load_text(lesson.source().1).ok()?;
        position.set_next_player(start.next_player());
        let spell = battleship_script::spell_position;
        (spell(&position) == spell(start)).then_some(lesson)
    }

    /// The name of its scenario, and the script.
    pub(super) fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::Firing => ("first-lesson", include_str!("../../scenarios/first-lesson.txt")),
            Self::Sailing => ("sailing-lesson", include_str!("../../scenarios/sailing-lesson.txt")),
            Self::Radar => ("radar-lesson", include_str!("../../scenarios/radar-lesson.txt")),
            Self::Planes => ("planes-lesson", include_str!("../../scenarios/planes-lesson.txt")),
            Self::Battle => ("battle-lesson", include_str!("../../scenarios/battle-lesson.txt")),
        }
    }

    /// The orders that the computer is allowed: none, or in the battle those up to its first shot.
    pub(super) fn restrain(self, orders: &[Order]) -> Vec<Order> {
        let allowed = orders.iter().copied().filter(|_| self == Self::Battle);
        allowed.take_while_inclusive(|order| order.find_shot_cell().is_none()).collect()
    }
}
