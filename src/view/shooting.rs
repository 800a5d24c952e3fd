use battleship_engine::{Gunnery, Phase, Player};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::duel::{self, Table};
use crate::app::screen::Shooting;
use crate::theme::Role;
use crate::wording;

pub fn draw(screen: &Shooting, canvas: &mut Canvas, area: Rect) -> Rect {
    let (game, view) = (screen.game(), screen.game().view());
    let log_rows = if view.rules.gunnery() == Gunnery::Salvo || area.height > 40 { 5 } else { 3 };
    let area = duel::draw_header(canvas, area, view);
    let table = Table::arrange(view, game.opponent(), area, log_rows + 2);
    for owner in Player::BOTH {
        let cursor =
            (owner != screen.gunner() && view.phase.ending().is_none()).then(|| screen.cursor());
        let mut painter = table.open(canvas, owner, cursor);
        if let Some(cursor) = cursor {
            painter.paint_cursor(cursor);
            if let Some(odds) = screen.odds() {
                duel::paint_odds(&mut painter, view.charts[owner], odds, cursor);
            }
            view.marked.iter().for_each(|&cell| painter.flood(cell, Role::Marked));
            if view.marked.contains(&cursor) {
                painter.paint_cursor(cursor);
            }
        }
        table.animate(&mut painter, owner, screen.animation());
        painter.finish(canvas);
    }
    let rows = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
    let [status, message, log] = table.text.layout(&Layout::vertical(rows));
    canvas.write(status, describe_turn(screen, canvas));
    if screen.shows_odds && view.phase.ending().is_none() {
        canvas.write(message, canvas.span(describe_odds(screen), Role::Muted));
    }
    duel::draw_log(canvas, log, game);
    message
}

fn describe_odds(screen: &Shooting) -> String {
    let Some((odds, best)) = screen.odds().and_then(|odds| Some((odds, odds.best()?))) else {
        return "Odds: counting...".to_owned();
    };
    let basis = if odds.is_exact() {
        format!("{} layouts", wording::group_digits(odds.layouts()))
    } else {
        "a sample".to_owned()
    };
    format!("Odds: best {} at {:.1}%, from {basis}", best.name(), 100.0 * odds.chance(best))
}

fn describe_turn(screen: &Shooting, canvas: &Canvas) -> Line<'static> {
    let view = screen.game().view();
    let Phase::Playing(shooter) = view.phase else { return Line::default() };
    let mut line =
        Line::from(canvas.span(canvas.context.names.announce_turn(shooter), Role::Title));
    if shooter == screen.gunner() {
        line += canvas.span(format!(" · aiming at {}", screen.cursor().name()), Role::Muted);
        if view.rules.gunnery() == Gunnery::Salvo {
            line += canvas.span(
                format!(" · {} to mark", wording::count(view.shots_to_aim, "cell")),
                Role::Muted,
            );
        }
    }
    line
}
