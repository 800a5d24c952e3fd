use battleship_game::history::Scorecard;
use battleship_game::wording::{self, coaching, daily, purpose};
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
use crate::app::widgets::{banner, header};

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
        Shape::Wide => draw_board(screen, canvas, body),
        Shape::Narrow => centre(body, PANEL.width, PANEL.height + 6),
    };
    let [words, past] = split_bottom(panel, calendar::SIZE.height);
    let paragraphs = sum_up(screen, scorecard, canvas).into_iter();
    let lines = paragraphs.flat_map(|(text, role)| canvas.wrap(&text, role, words.width));
    canvas.announce(words, keep_rows(lines.collect(), words.height, words.width));
    let [month, spread] = split_left(past, calendar::SIZE.width, GAP);
    calendar::draw_month(screen.selected, &scorecard.dailies, canvas, month);
    calendar::draw_spread(score.filter(|_| scorecard.counts), &scorecard.dailies, canvas, spread);
    split_bottom(words, 1)[1]
}

/// Returns the panel beside it.
fn draw_board(screen: &DailyScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let view = &screen.view;
    let grid =
        Grid::fit(view.bounds(), Size::new(area.width - PANEL.width - GAP, area.height), canvas);
    let area =
        centre(area, grid.size().width + GAP + PANEL.width, grid.size().height.max(PANEL.height));
    let [board, panel] = split_left(area, grid.size().width, GAP);
    if let Some(duel) = view.duel() {
        let waters = PlayerBoard::in_play(duel, &view.seats, view.viewer.opponent());
        waters.build_board(grid.centre_in(board), None, None, canvas).draw(canvas);
    }
    centre(panel, PANEL.width, PANEL.height)
}

fn sum_up(screen: &DailyScreen, scorecard: &Scorecard, canvas: &Canvas) -> Vec<(String, Role)> {
    let last_shot = scorecard
        .shots
        .last()
        .filter(|_| scorecard.is_won)
        .map(|shot| wording::report_shot(shot.report));
    let standing = match scorecard.counts {
        true => daily::sum_up_dailies(&scorecard.dailies),
        false => purpose::NOT_COUNTED.to_owned(),
    };
    let offer = match screen.has_copied {
        true => "Copied. Paste it to your friends.".to_owned(),
        false => format!(
            "{} copies lines to share, with no spoilers.",
            canvas.name_control(Command::Copy)
        ),
    };
    let rules = daily::explain_rules(scorecard.date, scorecard.rules);
    let paragraphs = [
        (last_shot.map(str::to_owned), Role::Muted),
        (Some(daily::sum_up_attempt(scorecard)), Role::Title),
        (daily::explain_luck(scorecard), Role::Text),
        (scorecard.appraisal.map(coaching::sum_up), Role::Text),
        (Some(rules), Role::Muted),
        (Some(standing), Role::Title),
        (Some(offer), Role::Key),
    ];
    paragraphs.into_iter().filter_map(|(text, role)| Some((text?, role))).collect()
}
