//! Asks a person for the shots of their turn.

use std::sync::Arc;

use anyhow::Result;
use battleship_engine::{Cell, DuelView, Mark};
use battleship_game::notation::{parse_cells, spell_cells};
use battleship_game::session::{Action, DuelMove};
use battleship_game::text::count;
use battleship_game::wording::Refusal;
use itertools::Itertools;

use super::audience::Audience;
use super::dialogue::Dialogue;
use super::help::Topic;
use super::saved_duel::SavedDuel;

/// Until a shot or a salvo has been fired, or the person resigns.
pub fn ask_volley(dialogue: &mut Dialogue, game: &mut SavedDuel) -> Result<()> {
    let DuelView { volleys, marked, .. } = game.duel();
    let volleys = volleys.len();
    if !marked.is_empty() {
        dialogue.say(&format!("Aimed so far: {}.", spell_cells(marked.iter().copied())))?;
    }
    while game.duel().volleys.len() == volleys && game.view().phase.ending().is_none() {
        ask_cells(dialogue, game)?;
    }
    Ok(())
}

/// A person is warned once before they fire at a cell again.
fn ask_cells(dialogue: &mut Dialogue, game: &mut SavedDuel) -> Result<()> {
    let view = Arc::clone(game.view());
    let audience = dialogue.audience;
    let mut warned = Vec::new();
    dialogue.ask(&phrase_question(game, audience), Topic::Move(&view), |answer| {
        if answer.eq_ignore_ascii_case("resign") {
            return game.act([Action::Resign]);
        }
        let cells = read_cells(answer, game.duel().shots_to_aim)?;
        let repeats = list_repeats(&cells, game);
        if audience != Audience::Program && !repeats.is_empty() && repeats != warned {
            warned = repeats;
            return Err(warn_of_repeats(&warned));
        }
        game.act(cells.into_iter().map(DuelMove::Shoot))
    })
}

fn phrase_question(game: &SavedDuel, audience: Audience) -> String {
    let duel = game.duel();
    let is_listener = audience == Audience::Listener;
    let number = duel.marked.len() + 1;
    let total = duel.marked.len() + duel.shots_to_aim;
    let example = match audience {
        Audience::Listener if duel.shots_by(game.view().viewer).next().is_some() => "",
        Audience::Reader if number < total => " (such as B3, or several as B3 C4)",
        _ => " (such as B3)",
    };
    match (number, total) {
        (_, 1) => format!("Fire at{example}:"),
        (2.., _) if is_listener => if number == total { "Last:" } else { "Next:" }.to_owned(),
        _ => format!("Shot {number} of {total}{example}:"),
    }
}

/// One cell may have a space in it, as `B 3` has.
fn read_cells(answer: &str, most: usize) -> Result<Vec<Cell>, Refusal> {
    let cells = Cell::from_name(answer).map(|cell| vec![cell]).or_else(|error| {
        parse_cells(&answer.replace([',', ';'], " "))
            .ok()
            .filter(|cells| !cells.is_empty())
            .ok_or(error)
    })?;
    match cells.len() {
        given if given > most => {
            Err(Refusal::invalid(format!("you have {} to aim, not {given}", count(most, "shot"))))
        }
        _ => Ok(cells),
    }
}

fn list_repeats(cells: &[Cell], game: &SavedDuel) -> Vec<Cell> {
    let view = game.view();
    let cells = cells.iter().copied();
    let chart = &game.duel().charts[view.viewer.opponent()];
    cells
        .filter(|&cell| view.bounds().contains(cell) && chart.mark(cell) != Mark::Unknown)
        .collect_vec()
}

fn warn_of_repeats(cells: &[Cell]) -> Refusal {
    let verb = if cells.len() == 1 { "has" } else { "have" };
    let cells = spell_cells(cells.iter().copied());
    Refusal::new(format!("{cells} {verb} been shot already. Type it again to fire anyway."))
}
