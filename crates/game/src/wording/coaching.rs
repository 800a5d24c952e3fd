//! What the coach says of a shot, and what the computer has learnt of a person.

use battleship_ai::{Grade, Habit, Judgement, Likeness, Portrait, Reason, Taste};
use battleship_engine::{Placement, Touching};
use itertools::{Itertools, chain};

use super::ShipKind;
use crate::history::{Appraisal, CostlyHabit};
use crate::notation::spell_extent;
use crate::text::{capitalise, count};

const MOST_HABITS: usize = 2;

pub fn name_grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccurate => "inaccurate",
        Grade::Blunder => "blunder",
    }
}

/// `Blunder: no ship could fit there.`
pub fn explain_judgement(judgement: Judgement) -> String {
    let reason = match (judgement.mistake, judgement.grade) {
        (Some(mistake), _) => Some(explain_reason(mistake.reason)),
        (None, grade) => grade.is_mistake().then_some("other cells were likelier"),
    };
    format!("{}.", chain([capitalise(name_grade(judgement.grade)).as_str()], reason).join(": "))
}

/// The habit that cost most, and about how many shots.
pub fn sum_up(appraisal: Appraisal) -> String {
    match appraisal.habit.filter(|habit| habit.cost >= 0.5) {
        Some(CostlyHabit { reason, cost }) => {
            format!(
                "Coach: {} cost you about {}.",
                name_habit(reason),
                count(cost.round() as usize, "shot")
            )
        }
        None => "Coach: no habit cost you a shot.".to_owned(),
    }
}

fn explain_reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Repeat => "the cell had been shot already",
        Reason::BesideWreck => "the cell touches a wreck",
        Reason::NoRoom => "no ship could fit there",
        Reason::HitLeftOpen => "a hit was left open",
        Reason::OffTheLine => "it left a line of hits",
        Reason::WrongEnd => "the wrong end of the line, with less room",
        Reason::WrongSide => "another side of the hit had more room",
        Reason::NearMisses => "too near your misses for the smallest ship afloat",
        Reason::PoorFit => "the ships left don't fit well here",
    }
}

fn name_habit(reason: Reason) -> &'static str {
    match reason {
        Reason::Repeat => "firing at a cell twice",
        Reason::BesideWreck => "firing beside wrecks",
        Reason::NoRoom => "firing into gaps too small for any ship",
        Reason::HitLeftOpen => "leaving hits open",
        Reason::OffTheLine => "leaving a line of hits",
        Reason::WrongEnd => "trying the cramped end of a line",
        Reason::WrongSide => "trying the cramped side of a hit",
        Reason::NearMisses => "firing next to your misses",
        Reason::PoorFit => "searching edges and cramped water",
    }
}

pub fn describe_portrait(portrait: &Portrait) -> String {
    let habits = portrait.habits().iter().map(|&habit| describe_habit(habit));
    let games = count(portrait.games(), "game");
    format!("From {games}: {}.", habits.take(MOST_HABITS).join(", and "))
}

fn describe_habit(habit: Habit) -> String {
    let words = match habit {
        Habit::Favourite(ship, likeness) => return describe_favourite(ship, likeness),
        Habit::Reuse => "you use a layout more than once",
        Habit::Spacing(Touching::None) => "your ships never touch",
        Habit::Spacing(_) => "your ships never lie side by side",
        Habit::Taste(Taste::Rim) => "you like the rim",
        Habit::Taste(Taste::Inland) => "you avoid the rim",
        Habit::Taste(Taste::Horizontal) => "you lay ships across",
        Habit::Taste(Taste::Vertical) => "you lay ships up and down",
        Habit::Taste(Taste::Top) => "you like the top half",
        Habit::Taste(Taste::Bottom) => "you like the bottom half",
        Habit::Taste(Taste::Left) => "you like the left half",
        Habit::Taste(Taste::Right) => "you like the right half",
    };
    words.to_owned()
}

fn describe_favourite(ship: Placement, likeness: Likeness) -> String {
    let kind = ShipKind::from_length(ship.length);
    let place = locate_ship(ship);
    let whereabouts = match likeness {
        Likeness::Same => format!("on {place}"),
        Likeness::Beside => format!("near {place}"),
        Likeness::Mirrored => format!("on {place} or a mirror image"),
        Likeness::BesideMirrored => format!("near {place} or a mirror image"),
    };
    format!("your {kind} is often {whereabouts}")
}

/// `A1–A3`.
pub fn locate_ship(ship: Placement) -> String {
    spell_extent(ship.area(), "–")
}
