use anyhow::{Result, bail, ensure};
use battleship_ai::PastGame;
use battleship_engine::{
    Cell, Duel, DuelAction, Gunnery, Handicap, Phase, Placement, Player, Preset, RuleOptions,
    Rules, Touching, TurnOrder,
};
use strum::VariantArray;

use super::header::Header;
use super::line::RecordLine;
use crate::notation::{parse_cells, parse_fleet, parse_player, spell_cells, spell_ships};
use crate::session::{AnyDuel, DuelGame, Seats};

pub fn spell_header(game: &DuelGame) -> Vec<String> {
    let mut lines = spell_rules(game.duel.rules(), Some(game.duel.first_shooter()));
    lines.extend(game.duel.turn_order().handicap().map(|handicap| format!("handicap {handicap}")));
    lines.extend(game.par.map(|par| format!("par {par}")));
    if game.duel.phase().ending().is_none() {
        lines.extend(game.past_games.iter().map(spell_past_game));
    }
    lines
}

pub fn spell_rules(rules: Rules, first_shooter: Option<Player>) -> Vec<String> {
    let mut lines = vec![
        format!("rules {}", rules.preset()),
        format!("size {}", rules.size()),
        format!("fleet {}", rules.fleet()),
        format!("touching {}", rules.touching()),
        format!("shots {}", rules.gunnery()),
        format!("turn-limit {}", rules.turn_limit()),
    ];
    lines.extend(first_shooter.map(|player| format!("first {}", player.number())));
    lines
}

pub fn spell_actions(actions: &[DuelAction]) -> Vec<String> {
    let spell = |action: &DuelAction| match *action {
        DuelAction::Place(ship) => format!("place {}", ship.name()),
        DuelAction::TakeBack => "undo".to_owned(),
        DuelAction::Ready => "ready".to_owned(),
        DuelAction::Shoot(cell) => format!("shoot {}", cell.name()),
        DuelAction::Unmark(cell) => format!("unmark {}", cell.name()),
        DuelAction::Resign(loser) => format!("resign {}", loser.number()),
    };
    actions.iter().map(spell).collect()
}

pub fn read(
    preset: Preset,
    seats: &Seats,
    header: &mut Header,
    actions: &[RecordLine],
) -> Result<DuelGame> {
    let (rules, first_shooter) = read_rules(preset, header)?;
    let past_games = header.take_all("lesson").into_iter();
    let past_games = past_games.map(|line| line.locate(read_past_game(line.rest, rules)));
    let par = header.parse_if_present("par")?;
    let turn_order = match par {
        Some(_) => TurnOrder::Hunt,
        None => header.parse_if_present::<Handicap>("handicap")?.into(),
    };
    let duel = Duel::with_turn_order(rules, first_shooter.unwrap_or(Player::One), turn_order);
    let mut game = DuelGame { duel, past_games: past_games.collect::<Result<_>>()?, par };
    for &line in actions {
        let actor = game.duel.phase().actor().unwrap_or(Player::One);
        line.locate(
            read_action(line, &game, actor)
                .and_then(|action| Ok(game.duel.apply(action).map(drop)?)),
        )?;
    }
    // The computer chooses a fleet or a salvo as a whole, and can't carry on from the middle.
    let is_midway = match game.duel.phase() {
        Phase::Placing(player) => {
            seats.is_computer(player) && !game.layout(player).ships().is_empty()
        }
        Phase::Playing(player) => {
            seats.is_computer(player) && !game.duel.public_view().marked.is_empty()
        }
        Phase::Over(_) => false,
    };
    ensure!(!is_midway, "it stops in the middle of the computer's move");
    Ok(game)
}

/// With the first shooter, if one is named.
pub fn read_rules(preset: Preset, header: &mut Header) -> Result<(Rules, Option<Player>)> {
    let options = RuleOptions {
        preset,
        size: Some(header.parse("size")?),
        fleet: Some(header.parse("fleet")?),
        touching: Some(header.choose("touching", Touching::VARIANTS)?),
        gunnery: header.choose_if_present("shots", Gunnery::VARIANTS)?,
        turn_limit: header.parse("turn-limit")?,
    };
    let first_shooter = header.read("first", parse_player)?;
    Ok((Rules::new(options)?, first_shooter))
}

fn spell_past_game(past_game: &PastGame) -> String {
    let ships = past_game.fleet.placements();
    let shots = past_game.shots.iter().copied();
    format!("lesson {} / {}", spell_ships(ships), spell_cells(shots))
}

fn read_past_game(text: &str, rules: Rules) -> Result<PastGame> {
    let (ships, shots) = text.split_once('/').unwrap_or((text, ""));
    Ok(PastGame::new(parse_fleet(ships, rules, rules.fleet().lengths())?, parse_cells(shots)?))
}

pub fn read_action(line: RecordLine, game: &impl AnyDuel, actor: Player) -> Result<DuelAction> {
    Ok(match line {
        _ if line.starts_with("shoot") => DuelAction::Shoot(Cell::from_name(line.rest)?),
        _ if line.starts_with("unmark") => DuelAction::Unmark(Cell::from_name(line.rest)?),
        _ if line.starts_with("place") => {
            let length = game.layout(actor).next_length().unwrap_or(0);
            DuelAction::Place(Placement::from_name(line.rest, length)?)
        }
        _ if line.starts_with("resign") => DuelAction::Resign(parse_player(line.rest)?),
        _ if line.is("undo") => DuelAction::TakeBack,
        _ if line.is("ready") => DuelAction::Ready,
        _ => bail!("'{:.40}' is not an action", line.text),
    })
}
