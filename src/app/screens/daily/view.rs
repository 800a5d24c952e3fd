use battleship_game::history::Scorecard;
use battleship_game::wording::{coaching, daily, purpose};
use ratatui::layout::{Rect, Size};

use super::calendar;
use super::state::DailyScreen;
use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::text::keep_rows;
use crate::app::layout::{Shape, centre, split_bottom, split_left, split_top};
use crate::app::scene::Scene;
use crate::app::theme::Role;
use crate::app::widgets::waters::PlayerBoard;
use crate::app::widgets::{banner, header, news};

pub const HELP: &str = "Everyone hunts the same fleet on one date, and nobody shoots back. Par is the computer's mean \
    on that fleet. The first attempt counts, and has no odds. Resigning breaks the streak.";

const PANEL: Size = Size::new(50, 20);
const GAP: u16 = 2;

pub fn draw(screen: &DailyScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw_title(canvas, area, &screen.view);
    let [top, body] = split_top(area, canvas.shape().pick(banner::measure(area), 3));
    let Some(scorecard) = &screen.scorecard else { return top };
    let score = scorecard.find_score();
    let role = if score.is_some_and(|score| score <= 0) { Role::Good } else { Role::Title };
    let unscored = if scorecard.is_resigned { "Resigned" } else { "Daily" };
    let headline = score.map_or(unscored.to_owned(), daily::spell_score);
    let brief = score.map_or(unscored.to_owned(), |_| format!("{} shots", scorecard.shots.len()));
    banner::draw_words([&headline, &brief], role, scene.animation, canvas, top);
    let panel = match canvas.shape() {
        Shape::Wide => draw_board_beside(screen, canvas, body),
        Shape::Narrow => centre(body, PANEL.width, body.height),
    };
    let [words, past] = split_bottom(panel, calendar::SIZE.height);
    let paragraphs = sum_up(screen, scorecard, canvas).into_iter();
    let lines = paragraphs.flat_map(|(text, role)| canvas.wrap(&text, role, words.width));
    let lines = keep_rows(lines.collect(), words.height, words.width);
    if canvas.shape() == Shape::Narrow {
        draw_board_within(screen, canvas, split_top(words, lines.len() as u16)[1]);
    }
    canvas.announce(words, lines);
    let [month, spread] = split_left(past, calendar::SIZE.width, canvas.shape().pick(GAP, 1));
    calendar::draw_month(screen.selected, &scorecard.dailies, canvas, month);
    calendar::draw_spread(score.filter(|_| scorecard.counts), &scorecard.dailies, canvas, spread);
    split_bottom(words, 1)[1]
}

/// Returns the panel beside it.
fn draw_board_beside(screen: &DailyScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let grid = Grid::fit(
        screen.view.bounds(),
        Size::new(area.width - PANEL.width - GAP, area.height),
        canvas,
    );
    let area =
        centre(area, grid.size().width + GAP + PANEL.width, grid.size().height.max(PANEL.height));
    let [board, panel] = split_left(area, grid.size().width, GAP);
    draw_board_within(screen, canvas, board);
    centre(panel, PANEL.width, PANEL.height)
}

/// Only if its cells can be told apart there.
fn draw_board_within(screen: &DailyScreen, canvas: &mut Canvas, area: Rect) {
    let view = &screen.view;
    let space = area.as_size();
    let grid = Grid::fit(view.bounds(), space, canvas);
    if let Some(duel) = view.duel().filter(|_| grid.fits(space)) {
        let waters = PlayerBoard::in_play(duel, &view.seats, view.viewer.opponent());
        waters.build_board(grid.centre_in(area), None, None, canvas).draw(canvas);
    }
}

fn sum_up(screen: &DailyScreen, scorecard: &Scorecard, canvas: &Canvas) -> Vec<(String, Role)> {
    let last_shot = screen.view.duel().map(|duel| news::tell_outcome(&screen.view, duel));
    let standing = match scorecard.counts {
        true => daily::sum_up_dailies(&scorecard.dailies),
        false => purpose::NOT_COUNTED.to_owned(),
    };
    let offer = match screen.has_copied {
        true => "Copied. Paste it to your friends.".to_owned(),
        false => {
            format!("Press {} to share, with no spoilers.", canvas.name_control(Command::Copy))
        }
    };
    let rules = daily::explain_rules(scorecard.date, scorecard.rules);
    let paragraphs = [
        (last_shot.filter(|_| scorecard.is_won), Role::Muted),
        (Some(daily::sum_up_attempt(scorecard)), Role::Title),
        (daily::explain_luck(scorecard), Role::Text),
        (scorecard.appraisal.map(coaching::sum_up), Role::Text),
        (Some(rules), Role::Muted),
        (Some(standing), Role::Title),
        (Some(offer), Role::Key),
    ];
    paragraphs.into_iter().filter_map(|(text, role)| Some((text?, role))).collect()
}
