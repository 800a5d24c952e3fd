//! What the next key would do, and in a lesson which to press.

use battleship_engine::{Manoeuvre, Placement};
use itertools::Itertools;

use crate::app::screens::{Intent, Prompt, Selection};
use crate::keys::Command;
use crate::session::BattleSea;
use crate::text::count;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::wording::battle::{describe_cell, name_cell, name_manoeuvre, name_warship};

/// What Enter would do.
pub fn describe_plan(selection: Selection, game: &BattleSea, canvas: &Canvas) -> String {
    let (key, cell, sea) = (canvas.name_key(Command::Act), selection.cursor.cell, &game.known.sea);
    match selection.intent {
        Intent::Fire => format!(
            "{key} fires at {}: {}.",
            name_cell(cell),
            describe_cell(sea, &game.logbook, cell)
        ),
        Intent::Sail(_) | Intent::Route => {
            let ship = selection.ship.map(name_warship).unwrap_or_default();
            let manoeuvres = selection.list_manoeuvres(sea).into_iter().map(name_manoeuvre);
            format!("Plan: {ship} {}. {key} sails.", manoeuvres.format(", "))
        }
        Intent::Spy => format!("{key} sends a plane to {}, for one shot.", name_cell(cell)),
    }
}

/// Why the plan is impossible or unwise, if it is.
pub fn find_warning(selection: Selection, game: &BattleSea) -> Option<String> {
    let sea = &game.known.sea;
    let is_trap = |&ghost: &Placement| sea.is_dead_end(ghost);
    match selection.find_objection(sea) {
        Some(_) if selection.intent == Intent::Fire && !sea.plan_broadside().is_empty() => None,
        Some(error) => Some(format!("Not possible: {error}.")),
        None => selection
            .list_ghosts(sea)
            .last()
            .is_some_and(is_trap)
            .then(|| "A dead end: ships can't go astern.".to_owned()),
    }
}

pub fn count_targets(game: &BattleSea, canvas: &Canvas) -> (String, Role) {
    match game.known.sea.plan_broadside().len() {
        0 => ("No enemy is in sight and in reach.".to_owned(), Role::Muted),
        targets => (
            format!(
                "{} fires at {} in reach.",
                canvas.name_key(Command::FireAll),
                count(targets, "enemy part")
            ),
            Role::Good,
        ),
    }
}

pub fn spell_prompt(prompt: Prompt, canvas: &Canvas) -> String {
    let (command, purpose) = match prompt {
        Prompt::Aim(cell) => {
            return format!("Aim at the marked cell, {}, with the arrow keys.", name_cell(cell));
        }
        Prompt::Cancel => (Command::Back, "put that plan aside".to_owned()),
        Prompt::Select(ship) => (Command::NextShip, format!("select {}", name_warship(ship))),
        Prompt::Fire => (Command::Act, "fire".to_owned()),
        Prompt::Plan(Manoeuvre::Forward) => (Command::Forward, "plan a move ahead".to_owned()),
        Prompt::Plan(Manoeuvre::Left) => (Command::TurnLeft, "plan a turn to the left".to_owned()),
        Prompt::Plan(Manoeuvre::Right) => {
            (Command::TurnRight, "plan a turn to the right".to_owned())
        }
        Prompt::Sail => (Command::Act, "sail there".to_owned()),
        Prompt::ReadyPlane => (Command::Plane, "ready a plane".to_owned()),
        Prompt::SendPlane => (Command::Act, "send the plane".to_owned()),
        Prompt::FireAll => (Command::FireAll, "fire at all in reach".to_owned()),
        Prompt::EndTurn => (Command::EndTurn, "end your turn".to_owned()),
        Prompt::StartAgain => (Command::Resign, "give up and try again: you are stuck".to_owned()),
    };
    format!("Press {} to {purpose}.", canvas.name_key(command))
}
