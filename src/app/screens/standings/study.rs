//! A person's accuracy over time, and what the computer has learnt of them.

use battleship_ai::Portrait;
use battleship_engine::Rules;
use battleship_game::history::{Accuracy, Study};
use battleship_game::text::count;
use battleship_game::wording::coaching;
use ratatui::layout::{Rect, Size};

use crate::app::board::grid::Grid;
use crate::app::board::{Board, Terrain};
use crate::app::canvas::Canvas;
use crate::app::layout::{split_left, split_top};
use crate::app::theme::Role;
use crate::app::widgets::bars;

const GAP: u16 = 2;
const SENTENCE_ROWS: u16 = 3;
/// The latest games, whose mean is set against that of as many before them.
const RECENT_GAMES: usize = 10;
/// No smaller suspicion is drawn in the hottest colour.
const STRONG_SUSPICION: f64 = 2.0;

pub fn draw(rules: Rules, study: Option<&Study>, canvas: &mut Canvas, area: Rect) {
    let Some(study) = study else {
        return canvas.write(area, canvas.span("Studying your games...", Role::Muted));
    };
    if study.portrait.habits().is_empty() {
        return draw_accuracies(&study.accuracies, canvas, area);
    }
    let shape = canvas.shape();
    let [words_above, body] = split_top(area, shape.pick(0, 1 + SENTENCE_ROWS));
    let space = Size::new(body.width / 2 + shape.pick(0, 1), body.height);
    let grid = Grid::fit(rules.size().area(), space, canvas);
    let [picture, beside] = split_left(body, grid.size().width, GAP);
    let [words_beside, chart] = split_top(beside, shape.pick(1 + SENTENCE_ROWS, 0));
    let [title, sentence] = split_top(shape.pick(words_beside, words_above), 1);
    canvas.write(title, canvas.span("What master has learnt of you", Role::Title));
    draw_portrait(&study.portrait, grid.move_to(picture.as_position()), canvas);
    let text = coaching::describe_portrait(&study.portrait);
    canvas.write(sentence, canvas.wrap(&text, Role::Text, sentence.width));
    draw_accuracies(&study.accuracies, canvas, chart);
}

fn draw_portrait(portrait: &Portrait, grid: Grid, canvas: &mut Canvas) {
    let hottest =
        grid.list_cells().map(|cell| portrait.suspicion(cell)).fold(STRONG_SUSPICION, f64::max);
    let board = Board::new(grid, |cell| {
        Terrain::Heat(portrait.suspicion(cell).log(hottest).max(0.0) as f32)
    });
    board.draw(canvas);
}

/// The axis starts a little below the worst game, so that progress shows.
fn draw_accuracies(accuracies: &[Accuracy], canvas: &mut Canvas, area: Rect) {
    let Some(worst) = accuracies.iter().map(|accuracy| accuracy.0).reduce(f64::min) else { return };
    let mut heading = canvas.wrap(&sum_up(accuracies), Role::Text, area.width);
    heading.insert(0, canvas.span("Coach's accuracy", Role::Title).into());
    let [title, chart] = split_top(area, heading.len() as u16);
    canvas.write(title, heading);
    if accuracies.len() == 1 {
        return;
    }
    let lowest = ((10.0 * worst - 0.5).floor() / 10.0).max(0.0);
    let plot = bars::draw_axis(lowest, canvas, chart);
    for (index, bar) in bars::arrange(accuracies.len(), accuracies.len(), plot) {
        let role = if index + 1 == accuracies.len() { Role::Key } else { Role::ActiveBorder };
        bars::draw([(accuracies[index].0 - lowest) / (1.0 - lowest), 0.0], role, canvas, bar);
    }
}

fn sum_up(accuracies: &[Accuracy]) -> String {
    let span = RECENT_GAMES.min(accuracies.len() / 2).max(1);
    let mut means =
        accuracies.rchunks(span).filter_map(|games| Accuracy::average(games.iter().copied()));
    match (means.next(), means.next()) {
        (None, _) => String::new(),
        (Some(latest), None) => format!("{latest} in your one game."),
        (Some(latest), Some(earlier)) => {
            format!("Last {}: {latest}. The {span} before: {earlier}.", count(span, "game"))
        }
    }
}
