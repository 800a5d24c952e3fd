use std::fmt::{self, Formatter};

use anyhow::{Result, anyhow, bail, ensure};
use battleship_engine::{BattleAction, Engagement, Phase};
use battleship_script::{spell_order, spell_position};
use itertools::Itertools;

use super::header::Header;
use super::{ACTIONS, Line};
use crate::game::{BattleGame, Opponent, Ruleset, Scenario, Seed};

const WORDS: [(BattleAction, &str); 4] = [
    (BattleAction::TakeBack, "undo"),
    (BattleAction::Ready, "ready"),
    (BattleAction::EndTurn, "end-turn"),
    (BattleAction::Resign, "resign"),
];

pub(super) fn write(game: &BattleGame, text: &mut Formatter<'_>) -> fmt::Result {
    writeln!(text, "seed {}\nrules {}", game.seed.0, Ruleset::Fleet.name())?;
    writeln!(text, "scenario {}\nturn-limit {}", game.scenario, game.turn_limit())?;
    spell_position(game.start())
        .lines()
        .try_for_each(|command| writeln!(text, "start {command}"))?;
    if !game.note.is_empty() {
        writeln!(text, "note {}", game.note)?;
    }
    writeln!(text, "{ACTIONS}")?;
    game.engagement.actions().iter().try_for_each(|&action| match action {
        BattleAction::Order(order) => writeln!(text, "{}", spell_order(order)),
        _ => writeln!(
            text,
            "{}",
            WORDS.iter().find(|(known, _)| *known == action).ok_or(fmt::Error)?.1
        ),
    })
}

pub(super) fn read(
    opponent: Opponent,
    seed: Seed,
    header: &mut Header,
    actions: &[Line],
) -> Result<BattleGame> {
    let script = header.take_all("start").iter().map(|line| line.rest).join("\n");
    let (start, _) = battleship_script::load(script.as_bytes())
        .map_err(|error| anyhow!("bad start: {error}"))?;
    let mut engagement = Engagement::new(start, header.parse("turn-limit")?)?;
    for &line in actions {
        line.locate(read_action(line).and_then(|action| Ok(engagement.apply(action)?)))?;
    }
    let is_placing = matches!(engagement.phase(), Phase::Placing(_));
    ensure!(
        opponent.find_level_to_move(engagement.phase()).is_none() || !is_placing,
        "it stops in the middle of the computer's move"
    );
    Ok(BattleGame {
        scenario: Scenario::tidy_name(&header.parse::<String>("scenario")?),
        note: header.take("note").map(|line| line.rest.to_owned()).unwrap_or_default(),
        engagement,
        opponent,
        seed,
        is_revealed: false,
    })
}

fn read_action(line: Line) -> Result<BattleAction> {
    if let Some(&(action, _)) = WORDS.iter().find(|(_, word)| line.is(word)) {
        return Ok(action);
    }
    match *BattleGame::parse_orders(line.text)? {
        [order] => Ok(BattleAction::Order(order)),
        _ => bail!("expected one order"),
    }
}
