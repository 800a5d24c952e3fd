//! What has happened in a fleet battle, as far as one player could see.

use battleship_engine::{Damage, LoggedTurn, Order, Outcome, Part, Passage, Tile};
use itertools::Itertools;

use super::Gear;
use super::battle::{describe_tile, name_class, name_manoeuvre};
use super::naming::Naming;
use crate::text::count;

pub fn report_damage(damage: &[Damage], naming: Naming) -> String {
    if damage.is_empty() {
        return "No damage since your last turn.".to_owned();
    }
    let by_ship = damage.iter().into_group_map_by(|damage| damage.ship);
    let mut ships = by_ship.into_iter().sorted_by_key(|&(ship, _)| ship).map(|(ship, losses)| {
        let parts = losses.iter().map(|loss| Gear::new(loss.part, Some(ship.class)));
        let count_up = |gear| match parts.clone().filter(|&other| other == gear).count() {
            1 => format!("{gear}"),
            times => format!("{gear} ×{times}"),
        };
        let is_sunk = losses.iter().any(|loss| loss.is_fatal);
        format!(
            "{}: {}",
            naming.name_ship(ship),
            if is_sunk {
                "sunk".to_owned()
            } else {
                parts.clone().map(count_up).unique().join(", ")
            }
        )
    });
    format!("You lost {}. {}.", count(damage.len(), "part"), ships.join(". "))
}

pub fn report(outcome: Outcome, naming: Naming) -> String {
    report_run(&[outcome], naming)
}

/// One ship's moves in a row make one sentence.
pub fn report_all(outcomes: &[Outcome]) -> Vec<String> {
    let find_mover = |outcome: &Outcome| match outcome.order {
        Order::Move { ship, .. } if outcome.passage == Passage::Clear => Some(ship),
        _ => None,
    };
    let runs = outcomes.chunk_by(|first, next| {
        find_mover(first).is_some_and(|ship| find_mover(next) == Some(ship))
    });
    runs.map(|run| report_run(run, Naming::Chart)).collect()
}

/// For more orders than there is room to report one by one.
pub fn sum_up(outcomes: &[Outcome]) -> String {
    let hits = outcomes.iter().filter(|outcome| outcome.is_hit()).count();
    let sinkings = outcomes
        .iter()
        .filter(|outcome| outcome.sunk.is_some())
        .map(|&outcome| report(outcome, Naming::Chart));
    let shots = outcomes.iter().filter(|outcome| outcome.target.is_some()).count();
    let total = match shots {
        0 => format!("{} orders were carried out.", outcomes.len()),
        _ => format!("{} destroyed {}.", count(shots, "shot"), count(hits, "enemy part")),
    };
    [total].into_iter().chain(sinkings).join(" ")
}

pub fn report_turn(turn: &LoggedTurn) -> String {
    let damage = (!turn.damage.is_empty()).then(|| report_damage(&turn.damage, Naming::Chart));
    let sighting = (turn.parts_in_sight > 0)
        .then(|| format!("{} in sight.", count(turn.parts_in_sight, "enemy part")));
    let text = damage.into_iter().chain(sighting).chain(report_all(&turn.outcomes)).join(" ");
    if text.is_empty() { "All quiet.".to_owned() } else { text }
}

fn report_run(run: &[Outcome], naming: Naming) -> String {
    let deed = match run[0].order {
        Order::Move { ship, .. } if run[0].passage == Passage::Blocked => {
            format!("An unseen ship blocked {}. The move is spent.", naming.name_ship(ship))
        }
        Order::Move { ship, .. } => {
            let manoeuvres = run.iter().filter_map(|outcome| match outcome.order {
                Order::Move { manoeuvre, .. } => Some(name_manoeuvre(manoeuvre)),
                _ => None,
            });
            format!("{} went {}.", naming.name_ship(ship), manoeuvres.format(", "))
        }
        Order::Place { ship, .. } => format!("{} is placed.", naming.name_ship(ship)),
        Order::Spy { target, .. } => format!("A plane watches {}.", naming.name_cell(target)),
        Order::Shoot { target, .. } => report_shot(run[0], &naming.name_cell(target), naming),
    };
    match run.iter().map(|outcome| outcome.parts_found).sum() {
        0 => deed,
        parts => format!("{deed} {} came into sight.", count(parts, "enemy part")),
    }
}

fn report_shot(
    Outcome { target, own_victim, sunk, .. }: Outcome,
    cell: &str,
    naming: Naming,
) -> String {
    match (target.unwrap_or(Tile::Unseen), sunk) {
        (_, Some(class)) => format!("Sank an enemy {} at {cell}.", name_class(class)),
        (Tile::Unseen, _) => format!("Fired into the fog at {cell}."),
        (tile @ Tile::Ship(part), _) if part != Part::Destroyed => {
            format!("Destroyed {} at {cell}.", describe_tile(tile, own_victim, naming))
        }
        (tile, _) => {
            format!("Fired at {cell} and hit only {}.", describe_tile(tile, own_victim, naming))
        }
    }
}
