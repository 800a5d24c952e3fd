use std::fmt::{self, Formatter};

use anyhow::{Result, bail, ensure};
use battleship_ai::Lesson;
use battleship_engine::{Cell, DuelAction, Phase, Placement, Preset, RuleOptions, Rules};

use super::header::Header;
use super::{ACTIONS, Line};
use crate::game::{DuelGame, Opponent, Seed};
use crate::notation::{parse_cells, parse_fleet, spell_cells, spell_ships};

pub(super) fn write(game: &DuelGame, text: &mut Formatter<'_>) -> fmt::Result {
    let rules = game.rules();
    writeln!(
        text,
        "seed {}\nrules {}\nsize {}\nfleet {}",
        game.seed.0,
        rules.preset(),
        rules.size(),
        rules.fleet()
    )?;
    writeln!(text, "touching {}\nturn-limit {}", rules.touching(), rules.turn_limit())?;
    if game.has_shown_odds {
        writeln!(text, "odds shown")?;
    }
    for lesson in game.lessons.iter().filter(|_| game.phase().ending().is_none()) {
        writeln!(
            text,
            "lesson {} / {}",
            spell_ships(lesson.fleet.placements()),
            spell_cells(lesson.shots.iter().copied())
        )?;
    }
    writeln!(text, "{ACTIONS}")?;
    game.duel.actions().iter().try_for_each(|action| match *action {
        DuelAction::Place(ship) => writeln!(text, "place {}", ship.name()),
        DuelAction::TakeBack => writeln!(text, "undo"),
        DuelAction::Ready => writeln!(text, "ready"),
        DuelAction::Shoot(cell) => writeln!(text, "shoot {}", cell.name()),
        DuelAction::Unmark(cell) => writeln!(text, "unmark {}", cell.name()),
        _ => Err(fmt::Error),
    })
}

pub(super) fn read(
    preset: Preset,
    opponent: Opponent,
    seed: Seed,
    header: &mut Header,
    actions: &[Line],
) -> Result<DuelGame> {
    let mut options = RuleOptions::from(preset);
    options.size = Some(header.parse("size")?);
    options.fleet = Some(header.parse("fleet")?);
    options.touching = Some(header.parse("touching")?);
    options.turn_limit = header.parse("turn-limit")?;
    let rules = Rules::new(options)?;
    let lessons = header
        .take_all("lesson")
        .into_iter()
        .map(|line| line.locate(read_lesson(line.rest, rules)));
    let mut game = DuelGame::new(rules, opponent, seed, &lessons.collect::<Result<Vec<_>>>()?);
    game.has_shown_odds = header.take("odds").is_some();
    for &line in actions {
        line.locate(
            read_action(line, &game).and_then(|action| Ok(game.duel.apply(action).map(drop)?)),
        )?;
    }
    let is_midway = matches!(game.phase(), Phase::Placing(_)) || !game.view().marked.is_empty();
    ensure!(
        opponent.find_level_to_move(game.phase()).is_none() || !is_midway,
        "it stops in the middle of the computer's move"
    );
    Ok(game)
}

fn read_lesson(text: &str, rules: Rules) -> Result<Lesson> {
    let (ships, shots) = text.split_once('/').unwrap_or((text, ""));
    Ok(Lesson::new(parse_fleet(ships, rules, rules.fleet().lengths())?, parse_cells(shots)?))
}

fn read_action(line: Line, game: &DuelGame) -> Result<DuelAction> {
    Ok(match line {
        _ if line.starts_with("shoot") => DuelAction::Shoot(Cell::from_name(line.rest)?),
        _ if line.starts_with("unmark") => DuelAction::Unmark(Cell::from_name(line.rest)?),
        _ if line.starts_with("place") => {
            let layout =
                game.phase().actor().and_then(|placer| game.duel.open_view().layouts[placer]);
            DuelAction::Place(Placement::from_name(
                line.rest,
                layout.and_then(battleship_engine::Layout::next_length).unwrap_or(0),
            )?)
        }
        _ if line.is("undo") => DuelAction::TakeBack,
        _ if line.is("ready") => DuelAction::Ready,
        _ => bail!("unknown action"),
    })
}
