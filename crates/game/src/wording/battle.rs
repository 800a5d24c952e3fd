//! The fleet battle, in words.

use battleship_engine::{
    Cell, FleetCounts, Heading, Logbook, Manoeuvre, Mode, SeaView, ShipClass, ShipId, Sighting,
    Tile, TurnLimit,
};
use itertools::Itertools;

use super::rules::explain_limit;
use super::{Gear, ShipKind};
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

/// The letter by which a ship on the sea is matched to the list.
pub fn tag_warship(ship: ShipId, fleet: FleetCounts) -> char {
    let mut tags = fleet.ships().zip(('a'..='z').chain('A'..='Z'));
    tags.find(|&(listed, _)| listed == ship).map_or('?', |(_, tag)| tag)
}

pub fn name_class(class: ShipClass) -> String {
    ShipKind::from_length(class.length()).to_string().to_lowercase()
}

/// `1 carrier, 2 cruisers`.
pub fn list_fleet(fleet: FleetCounts) -> String {
    let classes = ShipClass::ALL.into_iter().filter(|&class| fleet[class] > 0);
    let list = classes.map(|class| count(fleet[class].into(), &name_class(class))).join(", ");
    if list.is_empty() { "no ships".to_owned() } else { list }
}

/// What a player sees on a cell, with the ship there if it is their own.
pub fn describe_tile(tile: Tile, own_ship: Option<ShipId>) -> String {
    match (tile, own_ship) {
        (Tile::Ship(part), Some(ship)) => {
            format!("your {}'s {}", name_warship(ship), Gear::new(part, Some(ship.class)))
        }
        (Tile::Ship(part), None) => format!("an enemy {}", Gear::new(part, None)),
        (Tile::Water, _) => "open water".to_owned(),
        (Tile::Reef, _) => "a reef".to_owned(),
        (Tile::Unseen, _) => "fog".to_owned(),
    }
}

/// With what was last seen there, if it is in fog.
pub fn describe_cell(sea: &SeaView, logbook: &Logbook, cell: Cell) -> String {
    match (sea.tile(cell), logbook.sightings().recall(cell)) {
        (Tile::Unseen, Some(Sighting { part: Some(part), age })) => {
            let time = if age == 0 {
                "this turn".to_owned()
            } else {
                format!("{} ago", count(age.into(), "turn"))
            };
            format!("{}, seen {time}", describe_tile(Tile::Ship(part), None))
        }
        (tile, _) => describe_tile(tile, sea.find_ship(cell)),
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

pub fn explain_battle(sea: &SeaView, limit: TurnLimit) -> String {
    let carrier_range = sea
        .range(ShipClass::Carrier)
        .map_or("everywhere".to_owned(), |range| count(range.into(), "cell"));
    let shooting = match sea.mode() {
        Mode::Basic => "Your fleet has one shot a turn, at any cell.".to_owned(),
        Mode::Extended | Mode::Auto => format!(
            "A cannon's shots and range are its ship's length; a carrier reaches {carrier_range}."
        ),
    };
    let sentences = [
        Some("Destroy all enemy parts to win."),
        Some(&shooting),
        Some("Ships move 3 times a turn, carriers twice, never astern, and may never touch."),
        sea.has_sinking().then_some("Wrecks sink."),
        Some("A plane costs a shot and watches 3×3 cells."),
    ];
    let limit = limit.turns().map(|_| explain_limit(limit));
    sentences.into_iter().chain([limit.as_deref()]).flatten().join(" ")
}
