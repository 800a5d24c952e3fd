//! What the coach says of a shot, and what the computer has learnt of a person.

use battleship_ai::{Grade, Habit, Judgement, Likeness, Mistake, Portrait, Taste};
use battleship_engine::{Placement, Touching};
use itertools::Itertools;

use super::ShipKind;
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
        (Some(Mistake::Repeat), _) => ": the cell had been shot already",
        (Some(Mistake::BesideWreck), _) => ": the cell touches a wreck",
        (Some(Mistake::NoRoom), _) => ": no ship could fit there",
        (Some(Mistake::HitLeftOpen), _) => ": a hit was left open",
        (_, Grade::Blunder) => ": other cells were far likelier",
        (_, Grade::Inaccurate) => ": other cells were likelier",
        _ => "",
    };
    format!("{}{reason}.", capitalise(name_grade(judgement.grade)))
}

pub fn describe_portrait(portrait: &Portrait) -> String {
    let habits = portrait.habits().iter().map(|&habit| describe_habit(habit));
    let games = count(portrait.games(), "game");
    let habits = habits.take(MOST_HABITS).join(", and ");
    match portrait.games() {
        0 => "Nothing yet. It learns from your games against expert and master.".to_owned(),
        _ if habits.is_empty() => format!("In {games} it has found no habit of yours."),
        _ => format!("From {games}: {habits}."),
    }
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
