//! The fleet battle's lessons. Each is one turn, with one choice that wins.

use battleship_engine::{BattlePosition, Order};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The rows and columns of each lesson in stored games from before there were goals.
const FORMER_SIZES: [[i32; 2]; 5] = [[12, 7], [15, 9], [18, 10], [14, 9], [20, 10]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Lesson {
    Firing,
    Sailing,
    Radar,
    Planes,
    Battle,
}

impl Lesson {
    /// A game is a lesson if it has one's name and its position.
    pub(super) fn identify(name: &str, start: &BattlePosition) -> Option<Self> {
        let lesson = Self::find(name)?;
        let (position, _) = battleship_script::load_text(lesson.source().1).ok()?;
        let spell = battleship_script::spell_position;
        (spell(&position) == spell(start)).then_some(lesson)
    }

    /// The lesson that a stored game was begun as, when its enemy was held back.
    pub(super) fn identify_former(name: &str, start: &BattlePosition) -> Option<Self> {
        let size = [start.bounds().rows(), start.bounds().columns()];
        Self::find(name)
            .filter(|&lesson| start.goals().is_empty() && FORMER_SIZES[lesson as usize] == size)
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

    /// The orders that the computer is allowed in a former lesson: none, or in the battle those up to its first shot.
    pub(super) fn restrain(self, orders: &[Order]) -> Vec<Order> {
        let allowed = orders.iter().copied().filter(|_| self == Self::Battle);
        allowed.take_while_inclusive(|order| order.find_shot_cell().is_none()).collect()
    }

    fn find(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|lesson| lesson.source().0 == name)
    }
}
