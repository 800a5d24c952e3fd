use anyhow::{Result, anyhow};
use battleship_engine::{Battle, BattleAction, Player};
use battleship_script::{spell_order, spell_position};
use itertools::Itertools;

use super::header::Header;
use super::line::RecordLine;
use super::players::name_field;
use crate::session::{Ruleset, Scenario, ScenarioGame, parse_order};

/// The actions that are written as one word, while it is this player's turn.
fn list_words(mover: Player) -> [(BattleAction, &'static str); 5] {
    [
        (BattleAction::TakeBack, "undo"),
        (BattleAction::Ready, "ready"),
        (BattleAction::EndTurn, "end-turn"),
        (BattleAction::Resign(mover), "resign"),
        (BattleAction::Resign(mover.opponent()), "resign-out-of-turn"),
    ]
}

pub fn spell_header(game: &ScenarioGame) -> Vec<String> {
    let mut lines = vec![
        format!("rules {}", Ruleset::Fleet.name()),
        format!("scenario {}", game.scenario),
        format!("turn-limit {}", game.battle.turn_limit()),
    ];
    let start = spell_position(game.battle.start());
    lines.extend(start.lines().map(|command| format!("start {command}")));
    let note_keepers = Player::BOTH.into_iter().filter(|&player| !game.notes[player].is_empty());
    lines.extend(
        note_keepers.map(|player| format!("{} {}", name_field("note", player), game.notes[player])),
    );
    lines
}

/// `last_mover` is the player whose turn the actions end in.
pub fn spell_actions(actions: &[BattleAction], last_mover: Player) -> Vec<String> {
    let words = list_words(last_mover);
    let spell = |&action: &BattleAction| match action {
        BattleAction::Order(order) => Some(spell_order(order)),
        _ => words.iter().find(|(known, _)| *known == action).map(|(_, word)| word.to_string()),
    };
    actions.iter().filter_map(spell).collect()
}

pub fn read(version: u64, header: &mut Header, actions: &[RecordLine]) -> Result<ScenarioGame> {
    let script = header.take_all("start").iter().map(|line| line.rest).join("\n");
    let (start, _) =
        battleship_script::load_text(&script).map_err(|error| anyhow!("bad start: {error}"))?;
    let mut battle = Battle::new(start, header.parse("turn-limit")?)?;
    for &line in actions {
        let mover = battle.position().next_player();
        line.locate(read_action(line, mover).and_then(|action| Ok(battle.apply(action)?)))?;
    }
    let scenario = Scenario::tidy_name(&header.parse::<String>("scenario")?);
    let mut game = ScenarioGame::new(scenario, battle);
    for player in Player::BOTH {
        let field = if (version, player) == (1, Player::Two) {
            "note".into()
        } else {
            name_field("note", player)
        };
        game.notes[player] = header.parse_if_present(&field)?.unwrap_or_default();
    }
    Ok(game)
}

pub fn read_action(line: RecordLine, mover: Player) -> Result<BattleAction> {
    if let Some(&(action, _)) = list_words(mover).iter().find(|(_, word)| line.is(word)) {
        return Ok(action);
    }
    parse_order(line.text).map(BattleAction::Order)
}
