//! What the next key would do, and what speaks against it.

use battleship_engine::{Area, BattleError, Obstacle, Placement, SeaView, ShipClass};
use battleship_game::session::{Lesson, ScenarioView};
use battleship_game::text::count;
use battleship_game::wording::battle::{describe_cell, name_manoeuvre};
use battleship_game::wording::naming::Naming;
use itertools::Itertools;

use super::selection::{Click, Intent, Selection};
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::theme::Role;
use crate::app::{Pointer, Spot};

/// What Enter would do, or a click while the mouse is on the sea.
pub fn describe_plan(selection: Selection, game: &ScenarioView, canvas: &Canvas) -> String {
    let cell = selection.cursor.cell;
    let sea = &game.known.sea;
    let name = Naming::Chart.name_cell(cell);
    let place = format!("{name}: {}", describe_cell(sea, &game.logbook, cell));
    let click =
        (canvas.pointed == Some(Spot::Cell(cell))).then(|| selection.foresee_click(cell, sea));
    let key = match (click, canvas.pointer) {
        (Some(Click::Select(ship)), _) => {
            return format!("A click selects {}.", Naming::Chart.name_ship(ship));
        }
        (Some(Click::Plan(Intent::Route)), _) => {
            return format!("A click plans a route to {place}.");
        }
        (Some(Click::Plan(Intent::Spy)), _) => return format!("A click aims a plane at {place}."),
        (Some(Click::Act), _) => "A click".to_owned(),
        (_, Pointer::Finger) => "The lit button".to_owned(),
        (_, Pointer::Mouse) => canvas.name_key(Command::Act),
    };
    match selection.intent {
        Intent::Fire if selection.find_objection(sea).is_some() => format!("{place}."),
        Intent::Fire => format!("{key} fires at {place}."),
        Intent::Sail(_) | Intent::Route => {
            let ship = selection.ship.map(|ship| Naming::Chart.name_ship(ship)).unwrap_or_default();
            let manoeuvres = selection.list_manoeuvres(sea).into_iter().map(name_manoeuvre);
            let offer = selection.find_objection(sea).is_none().then(|| format!(" {key} sails."));
            format!("Plan: {ship} {}.{}", manoeuvres.format(", "), offer.unwrap_or_default())
        }
        Intent::Spy => format!("{key} sends a plane to {name}."),
    }
}

/// Why the plan is impossible or unwise, if it is.
pub fn find_warning(selection: Selection, game: &ScenarioView) -> Option<String> {
    let sea = &game.known.sea;
    let is_trap = |&ghost: &Placement| sea.is_dead_end(ghost);
    let is_scout = selection
        .ship
        .is_some_and(|ship| ship.class == ShipClass::Carrier && sea.is_scout(ship.class));
    match selection.find_objection(sea) {
        Some(_)
            if selection.intent == Intent::Fire
                && (is_scout || selection.has_just_fired() || !sea.plan_broadside().is_empty()) =>
        {
            None
        }
        Some(BattleError::Blocked(Obstacle::Ship)) => Some(explain_crowding(selection, sea)),
        Some(error) if let (Intent::Fire, Some(ship)) = (selection.intent, selection.ship) => {
            Some(format!("{} can't fire: {error}.", Naming::Chart.name_ship(ship)))
        }
        Some(error) => Some(format!("Not possible: {error}.")),
        None => selection
            .list_ghosts(sea)
            .last()
            .is_some_and(is_trap)
            .then(|| "A dead end: ships can't go astern.".to_owned()),
    }
}

fn explain_crowding(selection: Selection, sea: &SeaView) -> String {
    let clearance = selection.list_ghosts(sea).first().map(|ghost| ghost.clearance());
    let mut neighbours =
        clearance.into_iter().flat_map(Area::cells).filter_map(|cell| sea.find_ship(cell));
    let other = neighbours.find(|&ship| Some(ship) != selection.ship);
    let name = other.map_or("an enemy".to_owned(), |ship| Naming::Chart.name_ship(ship));
    format!("Not possible: it would touch {name}. Ships keep a cell apart.")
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

/// The controls that a lesson needs.
pub fn explain_controls(lesson: Lesson, canvas: &Canvas) -> String {
    let name = |command| canvas.name_control(command);
    let aiming = match canvas.pointer {
        Pointer::Mouse => "Arrows aim",
        Pointer::Finger => "A tap aims",
    };
    let steering = [Command::Forward, Command::TurnLeft, Command::TurnRight].map(name).join(", ");
    let controls = match lesson {
        Lesson::Firing => aiming.to_owned(),
        Lesson::Sailing | Lesson::Battle => format!("Steer with {steering}"),
        Lesson::Radar => format!("Press {} to see where they can be", name(Command::Overlay)),
        Lesson::Planes => format!(
            "Press {} for a plane, {} for a ship",
            name(Command::Plane),
            name(Command::NextShip)
        ),
    };
    format!("{controls}. Finish with {}.", name(Command::EndTurn))
}
