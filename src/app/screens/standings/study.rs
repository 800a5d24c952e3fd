//! A person's accuracy over time, and what the computer has learnt of them.

use battleship_ai::Portrait;
use battleship_engine::Rules;
use battleship_game::history::{Accuracy, Study};
use battleship_game::text::count;
use battleship_game::wording::coaching;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use crate::app::board::grid::Grid;
use crate::app::board::{Board, Terrain};
use crate::app::canvas::Canvas;
use crate::app::theme::Role;
use crate::app::widgets::bars;

const GAP: u16 = 2;
const SENTENCE_ROWS: u16 = 3;
/// The latest games, whose mean is set against that of as many before them.
const RECENT_GAMES: usize = 10;
/// No smaller suspicion is drawn in the hottest colour.
const STRONG_SUSPICION: f64 = 2.0;

pub fn draw(rules: Rules, study: Option<&Study>, canvas: &mut Canvas, area: Rect) {
    let grid = Grid::fit(rules.size().area(), Size::new(area.width / 2, area.height), canvas);
    let columns = [Constraint::Length(grid.size().width), Constraint::Fill(1)];
    let [picture, words] = area.layout(&Layout::horizontal(columns).spacing(GAP));
    let [title, sentence, chart] = words.layout(&Layout::vertical([
        Constraint::Length(1),
        Constraint::Length(SENTENCE_ROWS),
        Constraint::Fill(1),
    ]));
    canvas.write(title, canvas.span("What master has learnt of you", Role::Title));
    let Some(study) = study else {
        return canvas.write(sentence, canvas.span("Studying your games...", Role::Muted));
    };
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
    let [title, chart] =
        area.layout(&Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]));
    let heading =
        [canvas.span("Your accuracy", Role::Title), canvas.span(sum_up(accuracies), Role::Text)];
    canvas.write(title, heading.map(Line::from).to_vec());
    let Some(worst) = accuracies.iter().map(|accuracy| accuracy.0).reduce(f64::min) else { return };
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
        (None, _) => "No game to judge yet.".to_owned(),
        (Some(latest), None) => format!("{latest} in your one game."),
        (Some(latest), Some(earlier)) => {
            format!("Last {}: {latest}. The {span} before: {earlier}.", count(span, "game"))
        }
    }
}
