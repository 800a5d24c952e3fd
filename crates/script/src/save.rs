//! Writes games and orders as the commands that make them.

use std::fmt::{self, Display, Formatter};

use battleship_engine::{Area, BattlePosition, ExtraRule, Goals, Mode, Order, Player, ShipClass};
use strum::VariantArray;

use crate::game::ScriptState;
use crate::keyword::Keyword;
use crate::spelling::{Spelled, spell_cell, spell_damage, spell_place, spell_ship};

/// A position as the `[state]` block that `SAVE` prints.
pub fn spell_position(position: &BattlePosition) -> String {
    Saved(&ScriptState { position: position.clone(), ..ScriptState::default() }).to_string()
}

/// An order as a player command.
pub fn spell_order(order: Order) -> String {
    match order {
        Order::Place { ship, head, heading } => {
            format!("PLACE_SHIP {} {} {}", spell_cell(head), heading.spell(), spell_ship(ship))
        }
        Order::Move { ship, manoeuvre } => {
            format!("MOVE {} {}", spell_ship(ship), manoeuvre.spell())
        }
        Order::Shoot { ship: Some(ship), target } => {
            format!("SHOOT {} {}", spell_ship(ship), spell_cell(target))
        }
        Order::Shoot { ship: None, target } => format!("SHOOT {}", spell_cell(target)),
        Order::Spy { carrier: Some(carrier), target } => {
            format!("SPY {carrier} {}", spell_cell(target))
        }
        Order::Spy { carrier: None, target } => format!("SPY {}", spell_cell(target)),
    }
}

pub fn spell_note(player: Player, note: &str) -> String {
    format!("INFORMATION {} {note}", player.spell())
}

fn spell_area(area: Area) -> String {
    format!("{} {}", spell_cell(area.first), spell_cell(area.last))
}

/// Displays as the output of `SAVE`.
pub struct Saved<'game>(pub &'game ScriptState);

impl Display for Saved<'_> {
    fn fmt(&self, script: &mut Formatter<'_>) -> fmt::Result {
        let position = &self.0.position;
        writeln!(script, "[state]")?;
        writeln!(
            script,
            "BOARD_SIZE {} {}",
            position.bounds().rows(),
            position.bounds().columns()
        )?;
        writeln!(script, "NEXT_PLAYER {}", position.next_player().spell())?;
        // Before the ships, because one may lie over a wreck.
        if position.has_sinking() {
            writeln!(script, "SINKING")?;
        }
        Player::BOTH.into_iter().try_for_each(|player| write_side(script, position, player))?;
        position
            .reefs()
            .iter()
            .try_for_each(|&reef| writeln!(script, "REEF {}", spell_cell(reef)))?;
        write_goals(script, position.goals())?;
        write_settings(script, self.0)?;
        writeln!(script, "[state]")
    }
}

fn write_side(
    script: &mut Formatter<'_>,
    position: &BattlePosition,
    player: Player,
) -> fmt::Result {
    let name = player.spell();
    writeln!(script, "INIT_POSITION {name} {}", spell_area(position.zone(player)))?;
    let counts = ShipClass::ALL.map(|class| position.fleet(player)[class].to_string());
    writeln!(script, "SET_FLEET {name} {}", counts.join(" "))?;
    for ship in position.ships(player) {
        let place = spell_place(ship.placement());
        writeln!(script, "SHIP {name} {place} {} {}", spell_ship(ship.id), spell_damage(ship))?;
    }
    position
        .planes(player)
        .try_for_each(|plane| writeln!(script, "PLANE {name} {}", spell_cell(plane)))
}

fn write_goals(script: &mut Formatter<'_>, goals: &Goals) -> fmt::Result {
    let mut lines: Vec<_> =
        goals.buoys.iter().map(|&buoy| format!("BUOY {}", spell_cell(buoy))).collect();
    for player in Player::BOTH {
        let name = player.spell();
        let score = Some(goals.scores[player]).filter(|&points| points > 0);
        lines.extend(score.map(|points| format!("SCORE {name} {points}")));
        lines.extend(
            goals.flagships[player].map(|ship| format!("FLAGSHIP {name} {}", spell_ship(ship))),
        );
        lines.extend(
            goals.havens[player].map(|haven| format!("HAVEN {name} {}", spell_area(haven))),
        );
    }
    lines.extend((goals.head_start > 0).then(|| format!("HEAD_START {}", goals.head_start)));
    lines.extend(goals.winning_score.map(|points| format!("WINNING_SCORE {points}")));
    // A battle that time has ended can be exported too, and then goes on for one turn.
    lines.extend(goals.turns_left.map(|turns| format!("TURNS_LEFT {}", turns.max(1))));
    lines.iter().try_for_each(|line| writeln!(script, "{line}"))
}

fn write_settings(script: &mut Formatter<'_>, game: &ScriptState) -> fmt::Result {
    if game.position.mode() != Mode::Basic {
        writeln!(script, "EXTENDED_SHIPS")?;
    }
    if game.position.has_auto_shooting() {
        writeln!(script, "AUTO_SHOOTING")?;
    }
    if let Some(range) = game.position.carrier_range() {
        writeln!(script, "CARRIER_RANGE {range}")?;
    }
    for &rule in ExtraRule::VARIANTS.iter().filter(|&&rule| game.position.has_rule(rule)) {
        writeln!(script, "{}", Keyword::from(rule).spell())?;
    }
    for player in Player::BOTH.into_iter().filter(|&player| game.is_computer[player]) {
        writeln!(script, "SET_AI_PLAYER {}", player.spell())?;
    }
    for player in Player::BOTH.into_iter().filter(|&player| !game.notes[player].is_empty()) {
        writeln!(script, "{}", spell_note(player, &game.notes[player]))?;
    }
    game.seed.map_or(Ok(()), |seed| writeln!(script, "SRAND {}", seed.wrapping_add(1)))
}
