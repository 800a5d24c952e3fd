use battleship_ai::Odds;
use battleship_engine::{Gunnery, Phase, Player};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::app::Scene;
use crate::app::screens::ShootingScreen;
use crate::session::DuelBoards;
use crate::text::count;
use crate::theme::Role;
use crate::view::board::duel::{self, BoardPair};
use crate::view::canvas::Canvas;
use crate::view::widgets::{header, log};
use crate::wording::{self, players};

pub fn draw(
    screen: &ShootingScreen,
    scene: Scene,
    canvas: &mut Canvas,
    area: Rect,
) -> Option<Rect> {
    let (view, duel) = (scene.view, scene.view.duel()?);
    let is_open = view.phase.ending().is_none() && !scene.is_between_turns;
    let log_rows = if duel.rules.gunnery() == Gunnery::Salvo || area.height > 40 { 5 } else { 3 };
    let area = header::draw_for_game(canvas, area, view);
    let boards = BoardPair::arrange(duel, &view.seats, area, log_rows + 2);
    for owner in Player::BOTH {
        let cursor = (owner != view.viewer && is_open).then_some(screen.cursor);
        let mut painter = boards.open(canvas, owner, cursor);
        if let Some(cursor) = cursor {
            painter.paint_cursor(cursor);
            if let Some(odds) = screen.odds(view) {
                duel::paint_odds(&mut painter, &duel.charts[owner], odds, cursor);
            }
            duel.marked.iter().for_each(|&cell| painter.flood(cell, Role::Marked));
            if duel.marked.contains(&cursor) {
                painter.paint_cursor(cursor);
            }
        }
        boards.animate(&mut painter, owner, scene.animation);
        painter.finish(canvas);
    }
    let rows = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
    let [status, message, volleys] = boards.text.layout(&Layout::vertical(rows));
    if is_open {
        canvas.write(status, describe_turn(screen, scene, duel, canvas));
    }
    if screen.shows_odds && is_open {
        canvas.write(message, canvas.span(describe_odds(screen.odds(view)), Role::Muted));
    }
    log::draw(duel, &view.seats, canvas, volleys);
    Some(message)
}

fn describe_odds(odds: Option<&Odds>) -> String {
    let Some((odds, best)) = odds.and_then(|odds| Some((odds, odds.best()?))) else {
        return "Odds: counting...".to_owned();
    };
    let basis = if odds.is_exact() {
        format!("{} layouts", wording::group_digits(odds.layouts()))
    } else {
        "a sample".to_owned()
    };
    format!("Odds: best {} at {:.1}%, from {basis}", best.name(), 100.0 * odds.chance(best))
}

fn describe_turn(
    screen: &ShootingScreen,
    scene: Scene,
    duel: &DuelBoards,
    canvas: &Canvas,
) -> Line<'static> {
    let Phase::Playing(shooter) = scene.view.phase else { return Line::default() };
    let mut line =
        Line::from(canvas.span(players::announce_turn(&scene.view.seats, shooter), Role::Title));
    if shooter == scene.view.viewer {
        let half = screen.cell_keys.find_half(scene.view.bounds());
        let target = half.map_or(screen.cursor.name(), |half| format!("{half}_"));
        line += canvas.span(format!(" · aiming at {target}"), Role::Muted);
        if duel.rules.gunnery() == Gunnery::Salvo {
            line += canvas
                .span(format!(" · {} to mark", count(duel.shots_to_aim, "cell")), Role::Muted);
        }
    }
    line
}
