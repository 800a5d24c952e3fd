//! The fleet battle, in words.

use battleship_engine::{
    Cell, ExtraRule, FleetCounts, Logbook, Manoeuvre, Mode, SeaView, ShipClass, ShipId, Sighting,
    Tile, TurnLimit,
};
use itertools::{Itertools, chain};

use super::goals;
use super::naming::Naming;
use super::rules::explain_limit;
use super::{Gear, ShipKind};
use crate::text::count;

/// A script can't hold half a turn.
pub const TURN_STARTS_AFRESH: &str =
    "It starts this turn afresh, with every move and shot restored.";

pub fn name_manoeuvre(manoeuvre: Manoeuvre) -> &'static str {
    match manoeuvre {
        Manoeuvre::Forward => "forward",
        Manoeuvre::Left => "left",
        Manoeuvre::Right => "right",
        Manoeuvre::Astern => "astern",
    }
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
pub fn describe_tile(tile: Tile, own_ship: Option<ShipId>, naming: Naming) -> String {
    match (tile, own_ship) {
        (Tile::Ship(part), Some(ship)) => {
            format!("your {}'s {}", naming.name_ship(ship), Gear::new(part, Some(ship.class)))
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
        (Tile::Ship(part), _)
            if let Some(trace) =
                logbook.traces().iter().find(|trace| trace.parts.contains(&(cell, part))) =>
        {
            format!("an enemy {}", Gear::new(part, trace.class()))
        }
        (Tile::Unseen | Tile::Water, _) if sea.goals().buoys.contains(&cell) => "a buoy".to_owned(),
        (Tile::Unseen, Some(Sighting { part: Some(part), age })) => {
            let time = if age == 0 {
                "this turn".to_owned()
            } else {
                format!("{} ago", count(age.into(), "turn"))
            };
            format!("{}, seen {time}", describe_tile(Tile::Ship(part), None, Naming::Chart))
        }
        (tile, _) => describe_tile(tile, sea.find_ship(cell), Naming::Chart),
    }
}

/// The player commands that a mode has.
pub fn list_forms(mode: Mode) -> &'static str {
    match mode {
        Mode::Basic => "the orders are MOVE 0 BAT L, SHOOT y x and SPY 0 y x",
        Mode::Extended => "the orders are MOVE 0 BAT L, SHOOT 0 BAT y x and SPY 0 y x",
        Mode::Auto => "the orders are MOVE 0 BAT L, SHOOT y x and SPY y x",
    }
}

/// The goals, and then a line for each rule.
pub fn explain_battle(sea: &SeaView, limit: TurnLimit) -> String {
    let carrier_range = sea
        .range(ShipClass::Carrier)
        .map_or("everywhere".to_owned(), |range| count(range.into(), "cell"));
    let shooting = match sea.mode() {
        Mode::Basic => "Your fleet has one shot a turn, at any cell.".to_owned(),
        _ if sea.is_scout(ShipClass::Carrier) => {
            format!("Range is a ship's length. A carrier only sends planes: {carrier_range}.")
        }
        _ => format!("Shots and range are a ship's length; a carrier reaches {carrier_range}."),
    };
    let moving = match sea.has_costly_shots() {
        true => "Ships have 3 moves or shots a turn, carriers 2, and never touch.",
        false => "Ships move 3 times a turn, carriers twice, and never touch.",
    };
    let explain_rule = |rule, text| sea.has_rule(rule).then_some(text);
    let limit = limit.turns().map(|_| explain_limit(limit));
    let goal = goals::explain(sea);
    let goals = chain!([goal.as_str()], goals::explain_time(sea), limit.as_deref()).join(" ");
    let has_buoys = !sea.buoys().is_empty();
    let rules = [
        has_buoys
            .then_some("An escort is any ship but a carrier. With one part at a buoy, all count."),
        has_buoys
            .then_some("4+1 is a score and what its buoys add; 3:2 your parts at one, and theirs."),
        Some(moving),
        explain_rule(ExtraRule::TightTurns, "A ship turns about its cannon. Astern takes 2 moves.")
            .or(Some("No ship goes astern.")),
        Some(&shooting),
        Some("A plane costs a shot and watches 3×3 cells."),
        explain_rule(ExtraRule::MuzzleFlash, "Firing shows where the cannon is."),
        explain_rule(ExtraRule::DamageControl, "No cannon leaves 1 shot a turn, no engine 1 move."),
        sea.has_sinking().then_some("A ship with no intact part sinks."),
    ];
    chain([goals.as_str()], rules.into_iter().flatten()).join("\n")
}
