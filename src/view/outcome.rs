use battleship_engine::{DuelView, Player};
use ratatui::layout::{Constraint, Layout, Rect};

use super::canvas::Canvas;
use super::duel::{self, Table};
use crate::app::screen::Outcome;
use crate::theme::Role;
use crate::wording;

pub fn draw(screen: &Outcome, canvas: &mut Canvas, area: Rect) -> Rect {
    let (game, view) = (screen.game(), screen.game().view());
    let area = duel::draw_header(canvas, area, view);
    let table = Table::arrange(view, game.opponent(), area, 5);
    let rows =
        [Constraint::Length(1), Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
    let [figures, message, verdict, log] = table.text.layout(&Layout::vertical(rows));
    for player in Player::BOTH {
        table.open(canvas, player, None).finish(canvas);
        let panel = table.panels[player].area;
        let tally = canvas.span(tally_shots(view, player), Role::Text).into_centered_line();
        canvas.write(Rect { x: panel.x, width: panel.width, ..figures }, tally);
    }
    let is_loss = screen.ending.winner().is_none_or(|winner| game.opponent().controls(winner));
    let headline = canvas.context.names.announce_ending(screen.ending);
    canvas.write(verdict, canvas.span(headline, if is_loss { Role::Warning } else { Role::Good }));
    duel::draw_log(canvas, log, game);
    message
}

fn tally_shots(view: DuelView, player: Player) -> String {
    let shots = view.shots_by(player).count();
    let hits = view.shots_by(player).filter(|shot| shot.did_damage).count();
    let accuracy = (100 * hits + shots / 2).checked_div(shots).unwrap_or(0);
    format!(
        "{}, {}, {accuracy}% accuracy",
        wording::count(shots, "shot"),
        wording::count(hits, "hit")
    )
}
