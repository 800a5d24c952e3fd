//! What the next key would do, and in a lesson which to press.

use battleship_engine::{Manoeuvre, Placement};
use battleship_game::session::ScenarioView;
use battleship_game::text::count;
use battleship_game::wording::battle::{describe_cell, name_cell, name_manoeuvre, name_warship};
use itertools::Itertools;

use super::guidance::Prompt;
use super::selection::{Click, Intent, Selection};
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::theme::Role;
use crate::app::{Pointer, Spot};

/// What Enter would do, or a click while the mouse is on the sea.
pub fn describe_plan(selection: Selection, game: &ScenarioView, canvas: &Canvas) -> String {
    let cell = selection.cursor.cell;
    let sea = &game.known.sea;
    let place = format!("{}: {}", name_cell(cell), describe_cell(sea, &game.logbook, cell));
    let click =
        (canvas.pointed == Some(Spot::Cell(cell))).then(|| selection.foresee_click(cell, sea));
    let key = match click {
        Some(Click::Select(ship)) => return format!("A click selects {}.", name_warship(ship)),
        Some(Click::Plan(Intent::Route)) => return format!("A click plans a route to {place}."),
        Some(Click::Act) => "A click".to_owned(),
        _ => canvas.name_control(Command::Act),
    };
    match selection.intent {
        Intent::Fire => format!("{key} fires at {place}."),
        Intent::Sail(_) | Intent::Route => {
            let ship = selection.ship.map(name_warship).unwrap_or_default();
            let manoeuvres = selection.list_manoeuvres(sea).into_iter().map(name_manoeuvre);
            let offer = selection.find_objection(sea).is_none().then(|| format!(" {key} sails."));
            format!("Plan: {ship} {}.{}", manoeuvres.format(", "), offer.unwrap_or_default())
        }
        Intent::Spy => format!("{key} sends a plane to {}, for one shot.", name_cell(cell)),
    }
}

/// Why the plan is impossible or unwise, if it is.
pub fn find_warning(selection: Selection, game: &ScenarioView) -> Option<String> {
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

pub fn count_targets(game: &ScenarioView, canvas: &Canvas) -> (String, Role) {
    match game.known.sea.plan_broadside().len() {
        0 => ("No enemy is in sight and in reach.".to_owned(), Role::Muted),
        targets => (
            format!(
                "{} fires at {} in reach.",
                canvas.name_control(Command::FireAll),
                count(targets, "enemy part")
            ),
            Role::Good,
        ),
    }
}

pub fn spell_prompt(prompt: Prompt, canvas: &Canvas) -> String {
    let purpose = match prompt {
        Prompt::Aim(cell) => {
            let means = match canvas.pointer {
                Pointer::Mouse => "with the arrows, or click it",
                Pointer::Finger => "with a tap",
            };
            return format!("Aim at the marked cell, {}, {means}.", name_cell(cell));
        }
        Prompt::Cancel => "put that plan aside",
        Prompt::Select(ship) => &format!("select {}", name_warship(ship)),
        Prompt::Fire => "fire",
        Prompt::Plan(Manoeuvre::Forward) => "plan a move ahead",
        Prompt::Plan(Manoeuvre::Left) => "plan a turn to the left",
        Prompt::Plan(Manoeuvre::Right) => "plan a turn to the right",
        Prompt::Sail => "sail there",
        Prompt::ReadyPlane => "ready a plane",
        Prompt::SendPlane => "send the plane",
        Prompt::FireAll => "fire at all in reach",
        Prompt::EndTurn => "end your turn",
        Prompt::StartAgain => "give up and try again: you are stuck",
    };
    let key = prompt.command().map(|command| canvas.name_control(command));
    format!("Press {} to {purpose}.", key.unwrap_or_default())
}
