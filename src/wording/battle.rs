//! The fleet battle, in words.

use battleship_engine::{
    BattleView, Cell, Damage, Heading, Manoeuvre, Mode, Order, Part, Passage, ShipId, Tile,
    TurnLimit,
};
use itertools::Itertools;

use super::ShipKind;
use super::rules::explain_limit;
use crate::session::OrderReport;
use crate::text::count;

/// A script can't hold half a turn.
pub const TURN_STARTS_AFRESH: &str =
    "It starts this turn afresh, with every move and shot restored.";

/// The class and the index, which typed commands need.
pub fn name_warship(ship: ShipId) -> String {
    format!("{} {}", ShipKind::from_length(ship.class.length()), ship.index)
}

/// The row and the column, as they are typed.
pub fn name_cell(cell: Cell) -> String {
    format!("{} {}", cell.row, cell.column)
}

pub fn name_heading(heading: Heading) -> &'static str {
    match heading {
        Heading::North => "north",
        Heading::East => "east",
        Heading::South => "south",
        Heading::West => "west",
    }
}

pub fn name_manoeuvre(manoeuvre: Manoeuvre) -> &'static str {
    match manoeuvre {
        Manoeuvre::Forward => "forward",
        Manoeuvre::Left => "left",
        Manoeuvre::Right => "right",
    }
}

fn name_part(part: Part) -> &'static str {
    match part {
        Part::Radar => "radar",
        Part::Cannon => "cannon",
        Part::Engine => "engine",
        Part::Hull => "hull",
        Part::Destroyed => "wreck",
    }
}

/// What a player sees on a cell.
pub fn describe_cell(sea: &BattleView, cell: Cell) -> String {
    match (sea.tile(cell), sea.find_ship(cell)) {
        (Tile::Ship(part), Some(ship)) => {
            format!("your {}'s {}", name_warship(ship), name_part(part))
        }
        (Tile::Ship(part), None) => format!("an enemy {}", name_part(part)),
        (Tile::Water, _) => "open water".to_owned(),
        (Tile::Reef, _) => "a reef".to_owned(),
        (Tile::Unseen, _) => "fog".to_owned(),
    }
}

pub fn brief(end_turn_key: &str) -> String {
    format!("Destroy every enemy part to win. Give any orders you like, then press {end_turn_key}.")
}

/// The player commands that a mode has.
pub fn list_forms(mode: Mode) -> &'static str {
    match mode {
        Mode::Basic => "the orders are MOVE 0 BAT L, SHOOT y x and SPY 0 y x",
        Mode::Extended => "the orders are MOVE 0 BAT L, SHOOT 0 BAT y x and SPY 0 y x",
        Mode::Auto => "the orders are MOVE 0 BAT L, SHOOT y x and SPY y x",
    }
}

pub fn report_damage(damage: &[Damage]) -> String {
    if damage.is_empty() {
        return "No damage since your last turn.".to_owned();
    }
    let by_ship = damage.iter().sorted_by_key(|damage| damage.ship).chunk_by(|damage| damage.ship);
    let mut ships = by_ship.into_iter().map(|(ship, losses)| {
        format!(
            "{}: {}",
            name_warship(ship),
            losses.map(|loss| name_part(loss.part)).unique().join(", ")
        )
    });
    format!("You lost {}. {}.", count(damage.len(), "part"), ships.join(". "))
}

/// What an order did, judging by what the player saw before it.
pub fn report_order(&OrderReport { order, passage, ref before }: &OrderReport) -> String {
    match order {
        Order::Move { ship, .. } if passage == Passage::Blocked => {
            format!("An unseen ship blocked {}. The move is spent.", name_warship(ship))
        }
        Order::Move { ship, manoeuvre } => {
            format!("{} went {}.", name_warship(ship), name_manoeuvre(manoeuvre))
        }
        Order::Place { ship, .. } => format!("{} is placed.", name_warship(ship)),
        Order::Spy { target, .. } => format!("A plane watches {}.", name_cell(target)),
        Order::Shoot { target, .. } => match before.tile(target) {
            Tile::Unseen => format!("Fired into the fog at {}.", name_cell(target)),
            Tile::Ship(part) if part != Part::Destroyed => {
                format!("Destroyed {} at {}.", describe_cell(before, target), name_cell(target))
            }
            _ => format!(
                "Fired at {} and hit only {}.",
                name_cell(target),
                describe_cell(before, target)
            ),
        },
    }
}

pub fn explain_battle(mode: Mode, limit: TurnLimit) -> String {
    let shooting = match mode {
        Mode::Basic => "Your fleet has one shot a turn, at any cell.",
        Mode::Extended | Mode::Auto => {
            "A ship with a cannon has as many shots a turn, and as much range, as it is long; a carrier reaches \
             everywhere. It needs its engine to move; a destroyer's is its cannon too."
        }
    };
    format!(
        "Destroy all enemy parts to win. {shooting} Ships move 3 times a turn, carriers twice, and may never touch. \
         You see only what radars and planes cover. A plane costs a carrier one shot and watches 3×3 cells. {}",
        explain_limit(limit)
    )
}
