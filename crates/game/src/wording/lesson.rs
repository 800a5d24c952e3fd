//! What a lesson has to say about the last thing that the player did.

use battleship_engine::{EnemyShip, Logbook, Manoeuvre, Order, Outcome, Part, Passage, Tile};

use crate::session::Lesson;

/// Keys are left to the prompts, which know how they are bound.
pub fn teach(lesson: Lesson, logbook: &Logbook) -> &'static str {
    let Some(turn) = logbook.turns().last() else { return introduce(lesson) };
    match (turn.outcomes.last(), logbook.turns().len()) {
        _ if logbook.enemy_ships().iter().all(EnemyShip::is_sunk) => {
            "That was the last part. A battle is won when the turn ends."
        }
        (Some(&outcome), _) => remark_on(outcome, lesson),
        (None, 1) => introduce(lesson),
        _ if !turn.damage.is_empty() => "You were seen. Find that gun, and take its cannon first.",
        _ if lesson == Lesson::Planes => {
            "Your planes stay aloft. With five up, a new one recalls the oldest."
        }
        _ => "A new turn: every ship has its shots and its moves back.",
    }
}

fn introduce(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Firing => {
            "A ship is made of parts, and a shot destroys one. Destroy all of the enemy's to win."
        }
        Lesson::Sailing => {
            "The target lies outside the cells that your cannon reaches. A cruiser has 3 moves a turn."
        }
        Lesson::Radar => "The dark water is fog. You see only around the radar on your ship's bow.",
        Lesson::Planes => {
            "A carrier fires further than it sees. It can spend a shot on a spy plane."
        }
        Lesson::Battle => "This enemy sails and shoots back. Find it first, and take its cannons.",
    }
}

fn remark_on(outcome: Outcome, lesson: Lesson) -> &'static str {
    match (outcome.order, outcome.target) {
        _ if outcome.passage == Passage::Blocked => {
            "Ships may never touch, so something lies just there."
        }
        _ if outcome.sunk.is_some() => "A ship with no parts left sinks, and clears the way.",
        _ if outcome.own_victim.is_some() => "Shots hurt your own ships too.",
        _ if outcome.parts_found > 0 => {
            "Contact! What you see stays on the map, and fades as it gets old."
        }
        (_, Some(Tile::Ship(part))) => explain_loss(part),
        (_, Some(Tile::Unseen)) => "A shot into fog can hit, but you won't see it.",
        (Order::Spy { .. }, _) => "Nothing new there. Keep a shot for what you find.",
        (Order::Move { .. }, _) if lesson == Lesson::Radar => {
            "The radar moves with the ship, and sees as far as the ship is long."
        }
        (Order::Move { .. }, _) if lesson == Lesson::Battle => {
            "A quicker way: aim at some water, and take a route there. See the keys below."
        }
        (Order::Move { manoeuvre: Manoeuvre::Forward, .. }, _) => {
            "There is no going astern, so leave room ahead."
        }
        (Order::Move { .. }, _) => "A turn is wide: the tail lands on the cell ahead of the bow.",
        _ => "That shot is gone. A ship has one shot a turn for each of its parts.",
    }
}

fn explain_loss(part: Part) -> &'static str {
    match part {
        Part::Cannon => "Without its cannon a ship can't fire, so go for that first.",
        Part::Engine => "Without its engine a ship can't move.",
        Part::Radar => "Without its radar a ship is nearly blind.",
        Part::Hull => "A hull does no work, but it counts.",
        Part::Destroyed => "That part was destroyed already.",
    }
}
